import { DIRECTIONS } from '../../src/core/grid/direction.ts';
import { isMonster } from '../../src/core/world/entity-kinds.ts';
import type { Hero } from '../../src/games/castle/rules/hero.ts';
import {
  getAdjacentRoom,
  isRelic,
  type RoomContent,
  toRoomIndex,
  toRoomPosition,
} from '../../src/games/castle/rules/rooms.ts';
import { getViewPosition } from './castle-invariants.ts';
import {
  type CastleMemory,
  createCastleMemory,
  findCastleRoute,
  type RouteEdge,
  recordEvents,
} from './castle-memory.ts';
import type { CastleBot } from './castle-play.ts';
import { canBeat, canRiskChest, listDesiredItems } from './castle-tactics.ts';

type RoomPredicate = (content: RoomContent | undefined) => boolean;

/**
 * Plays to win using only player-visible data. It scouts with the lamp, avoids risky fights and
 * buys potions. It opens no book, so it is never blind and may read its position.
 */
export function createSolverBot(): CastleBot {
  const memory = createCastleMemory();
  let route: RouteEdge[] = [];

  function chooseRoamAction(hero: Hero, roomIndex: number) {
    const content = memory.rooms[roomIndex];
    if (content === 'entrance' && hero.artefact === 'orb-of-zot') return 'north';
    if (hero.artefact === 'runestaff' && findOrbCandidate(memory) >= 0) return 'teleport';
    if (content === 'chest' && canRiskChest(hero)) return 'open';

    if (route.at(-1)?.from !== roomIndex) route = planRoute(memory, hero, roomIndex);
    const edge = route.at(-1);
    if (!edge) return 'abandon';
    const isUnexplored = !memory.rooms[edge.to] && edge.move !== 'up' && edge.move !== 'down';
    return isUnexplored && !canBeat(hero, 'balrog') ? 'lamp' : (route.pop() as RouteEdge).move;
  }

  return (prompt, view, events) => {
    const { hero } = view;
    const roomIndex = toRoomIndex(getViewPosition(view));
    recordEvents(memory, events);
    memory.rooms[roomIndex] = view.roomContent;
    switch (prompt.topic) {
      case 'hero':
        return 'ready-made';
      case 'roam':
        return chooseRoamAction(hero, roomIndex);
      case 'lamp':
        return (route.splice(0).at(-1) as RouteEdge).move;
      case 'teleport':
        return toRoomPosition(findOrbCandidate(memory));
      case 'vendor':
        return hero.relics.length > 0 || listDesiredItems(hero).length > 0 ? 'trade' : 'ignore';
      case 'sell':
        return prompt.offers[0].relic;
      case 'buy':
        return (
          prompt.listings.find(({ item }) => listDesiredItems(hero).includes(item))?.item ??
          'nothing'
        );
      case 'fight':
        return prompt.hindrance ? 'retreat' : 'attack';
      case 'retreat': {
        const isSafeRetreat = (content?: RoomContent) =>
          content && content !== 'warp' && !isMonster(content);
        return (
          DIRECTIONS.find((direction) =>
            isSafeRetreat(memory.rooms[getAdjacentRoom(roomIndex, direction)]),
          ) ?? 'south'
        );
      }
      case 'abandon':
        return 'yes';
      default:
        throw new Error(`Unexpected prompt topic "${prompt.topic}"`);
    }
  };
}

function findOrbCandidate({ orb, rooms, ordinaryWarps }: CastleMemory) {
  return (
    orb ??
    rooms.findIndex((content, roomIndex) => content === 'warp' && !ordinaryWarps.has(roomIndex))
  );
}

/** Returns a route to the first reachable goal in priority order, or an empty route. */
function planRoute(memory: CastleMemory, hero: Hero, roomIndex: number) {
  const isUnknown: RoomPredicate = (content) => !content;
  const isBeatable: RoomPredicate = (content) =>
    !!content && isMonster(content) && canBeat(hero, content);
  const isLoot: RoomPredicate = (content) =>
    !!content && (isRelic(content) || (content === 'chest' && canRiskChest(hero)));
  const isSafe = (content: RoomContent) =>
    isMonster(content) ? isBeatable(content) : content !== 'warp';

  const goals: (RoomPredicate | false)[] = [
    hero.artefact === 'orb-of-zot' && ((content) => content === 'entrance'),
    listDesiredItems(hero).length > 0 && ((content) => content === 'vendor'),
    hero.artefact ? isUnknown : (content) => !content || isBeatable(content) || isLoot(content),
    !!hero.weapon && ((content) => !!content && isMonster(content)),
    !!hero.weapon && ((content) => content === 'warp'),
  ];
  for (const isGoal of goals) {
    const route = isGoal && findCastleRoute(memory, roomIndex, isGoal, isSafe);
    if (route) return route;
  }
  return [];
}
