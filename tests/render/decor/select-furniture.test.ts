import { Box3, Triangle, Vector3 } from 'three';
import { expect, test, vi } from 'vitest';
import { DECOR_SETS } from '../../../assets/decor/decor-sets.ts';
import furnitureUrls from '../../../assets/decor/rooms/bake.ts?baked';
import { ROOM_THEMES } from '../../../assets/decor/rooms/room-themes.ts';
import { DUNGEON_LIGHTING } from '../../../assets/lighting-presets.ts';
import { createArray } from '../../../assets/math.ts';
import { PLAYER } from '../../../src/core/world/entity.ts';
import { getEyePosition } from '../../../src/render/camera/camera-rig.ts';
import { createDecoratorFactory } from '../../../src/render/decor/cell-decorator.ts';
import { selectFurniture } from '../../../src/render/decor/rooms/select-furniture.ts';
import { EYE_HEIGHT } from '../../../src/render/layout/dimensions.ts';
import { FLOAT_STRIDE } from '../../../src/render/mesh/cell-mesh.ts';
import { loadModel } from '../../../src/render/models/load-model.ts';
import { readBakedFiles } from '../../assets/baked-files.ts';
import { createAnimationFixture } from '../animation/animation-fixture.ts';
import { PROP_MODELS } from './apply-decor.ts';

const files = readBakedFiles(furnitureUrls);
vi.stubGlobal('fetch', async (name) => new Response(files[`${name}.glb`]));
const FURNITURE_MODELS = await Promise.all(
  Object.keys(furnitureUrls).map(async (name) => [name, (await loadModel(name)).near]),
);
const createDecorator = createDecoratorFactory(
  new Map([...PROP_MODELS, ...FURNITURE_MODELS].map(([name, near]) => [name, { near }])),
);
const ROOM_CELLS = createArray(9, (i) => ({ x: (i % 3) - 1, y: Math.floor(i / 3) - 1 }));

/** Creates a level whose rooms hold an orc. An action is a list of events. */
function createRoomFixture(getFurnishing, roomThemes = ROOM_THEMES) {
  const level = {
    ...{ width: 8, height: 8, isWrapping: true, layout: 'chambers', getFurnishing },
    ...{ getTile: () => 'floor', getEntity: () => ({ id: 'orc', kind: 'orc' }) },
  };
  const fixture = createAnimationFixture({
    getView: () => ({ pose: { x: 0, y: 0, facing: 'north' }, depth: 0, getLevel: () => level }),
    applyAction: (events) => events,
  });
  const decorator = createDecorator(DECOR_SETS.dungeon, 0, roomThemes);
  fixture.state.cells.beginFrame(DUNGEON_LIGHTING, decorator);
  return fixture;
}

/** Returns the triangles of the furniture in the room at the origin. */
const listTriangles = ({ cells }) =>
  ROOM_CELLS.flatMap((cell) => {
    const { floats, indices } = cells.getCell(cell).meshes.solid;
    const getVertex = (i) => new Vector3().fromArray(floats, indices[i] * FLOAT_STRIDE);
    return createArray(
      indices.length / 3,
      (i) => new Triangle(...[0, 1, 2].map((n) => getVertex(3 * i + n))),
    );
  });

/** Samples the eye's path through the room at the origin, in turns and in a step each way. */
function sampleEyePositions() {
  const stepEvents = ['north', 'south', 'east', 'west'].map((heading) => ({
    type: 'stepped',
    heading,
  }));
  return [{ type: 'turned', quarterTurns: 1 }, ...stepEvents].flatMap((event) => {
    const fixture = createRoomFixture();
    fixture.applyMove([{ ...event, entity: PLAYER }], 0);
    return createArray(24, (i) => getEyePosition(fixture.getCameraPose(8 * i))).flatMap(
      ({ x, y }) =>
        createArray(4, (quarterTurns) =>
          new Vector3(x, EYE_HEIGHT, -y).applyAxisAngle(
            new Vector3(0, 1, 0),
            (quarterTurns * Math.PI) / 2,
          ),
        ),
    );
  });
}

test('the themes use every model, and none has more than 450 triangles', () => {
  const themesJson = JSON.stringify(ROOM_THEMES);
  for (const [name, model] of FURNITURE_MODELS) {
    expect(themesJson).toContain(`"prop":"${name}"`);
    expect(model.index.count / 3, name).toBeLessThanOrEqual(450);
  }
});

test('the camera stays over 0.08 cells from the furniture of every theme', () => {
  // The samples of the four steps coincide after they are rotated.
  const eyes = [
    ...new Map(
      sampleEyePositions().map((eye) => [
        [...eye].map((value) => Math.round(value * 1e6)).join(),
        eye,
      ]),
    ).values(),
  ];
  const [nearestPoint, bounds] = [new Vector3(), new Box3()];
  for (const [content, themes] of Object.entries(ROOM_THEMES))
    for (const theme of themes) {
      const { state } = createRoomFixture(() => ({ content: 'orc', seed: 1 }), { orc: [theme] });
      const distances = listTriangles(state)
        .filter(({ a, b, c }) => Math.max(a.y, b.y, c.y) > EYE_HEIGHT - 0.1)
        .flatMap((triangle) => {
          bounds.setFromPoints([triangle.a, triangle.b, triangle.c]).expandByScalar(0.08);
          return eyes
            .filter((eye) => bounds.containsPoint(eye))
            .map((eye) => triangle.closestPointToPoint(eye, nearestPoint).distanceTo(eye));
        });
      expect.soft(Math.min(...distances), content).toBeGreaterThan(0.08);
    }
});

test.each([
  ['empty', 24],
  ['book', 10],
  ['orc', 15],
])('40 seeds furnish a room that is %s in at least %d ways', (content, expectedCount) => {
  const rooms = createArray(40, (seed) =>
    JSON.stringify(ROOM_CELLS.map((cell) => selectFurniture(ROOM_THEMES, { content, seed }, cell))),
  );
  expect(new Set(rooms).size).toBeGreaterThanOrEqual(expectedCount);
});

test('only a room whose furnishing changes is built again', () => {
  let content = 'monster';
  const { state } = createRoomFixture((x, y) => ({
    content: x === 0 && y === 1 ? content : 'book',
    seed: 1,
  }));
  const getCorners = () => [-1, 5].map((y) => state.cells.getCell({ x: 1, y }));
  const [library, den] = getCorners();
  state.refreshLevel();
  expect(getCorners()[1]).toBe(den);
  content = 'dragon';
  state.refreshLevel();
  expect(getCorners()[0]).toBe(library);
  expect(getCorners()[1].meshes.solid.indices.length).not.toBe(den.meshes.solid.indices.length);
});
