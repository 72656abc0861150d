import { getNeighbor, rotateDirection } from '../../src/core/grid/direction.ts';
import { isMonster } from '../../src/core/world/entity-kinds.ts';
import type { CastleEvent } from '../../src/games/castle/rules/events.ts';
import { STATS } from '../../src/games/castle/rules/hero.ts';
import type { CastlePrompt } from '../../src/games/castle/rules/prompts.ts';
import { isRelic, toRoomIndex } from '../../src/games/castle/rules/rooms.ts';
import type { CastleState } from '../../src/games/castle/rules/state.ts';
import type { CastleView } from '../../src/games/castle/rules/view.ts';

const TRIGGERED_CONTENTS = ['warp', 'sinkhole', 'gold', 'flares'];
const FIGHT_TOPICS = ['fight', 'spell', 'bribe', 'retreat'];

/** Throws if an invariant fails after an action. */
export function checkInvariants(
  state: CastleState,
  previousView: CastleView,
  events: CastleEvent[],
  view: CastleView,
) {
  const { hero, roomContent, ending } = view;
  const { prompt, rooms, secrets } = state;
  const stats = STATS.map((stat) => hero.stats[stat]);
  assertInvariant(
    stats.every((stat) => isCount(stat) && stat <= 18),
    'a stat is not an integer from 0 to 18',
  );
  assertInvariant(
    stats.includes(0) === (ending?.outcome === 'died'),
    'outcome "died" does not match a stat of 0',
  );
  assertInvariant(
    isCount(hero.gold) && isCount(hero.flares),
    'gold or flares is not a non-negative integer',
  );
  assertInvariant(
    !hero.armour || isCount(hero.armour.durability),
    'armour has negative durability',
  );
  assertInvariant(view.turn >= previousView.turn, 'turn decreased');
  assertInvariant(
    view.collectedCount >= Math.max(previousView.collectedCount, hero.relics.length),
    'the collected count decreased or is below the number of relics held',
  );
  assertInvariant(view.collectedCount <= view.totalCount, 'the collected count exceeds the total');

  assertInvariant(
    !TRIGGERED_CONTENTS.includes(roomContent) && !isRelic(roomContent),
    'the content of the current room did not trigger',
  );
  assertInvariant(
    FIGHT_TOPICS.includes(prompt.topic) === !!view.enemy,
    'view.enemy does not match prompt.topic',
  );
  assertInvariant(
    !view.enemy || view.enemy.kind === roomContent,
    'view.enemy does not match the room content',
  );
  assertInvariant(
    isMonster(rooms[secrets.runestaff]) === !hero.artefact,
    'expected exactly one Runestaff',
  );
  assertInvariant(
    (rooms[secrets.orb] === 'warp') === (hero.artefact !== 'orb-of-zot'),
    'expected exactly one Orb',
  );
  assertInvariant(ending || countActions(prompt) > 1, 'the prompt has fewer than two actions');
  checkMovementEvents(previousView, events, view);
}

export function assertInvariant(condition: unknown, message: string) {
  if (!condition) throw new Error(message);
}

const isCount = (value: number) => Number.isInteger(value) && value >= 0;

function countActions(prompt: CastlePrompt) {
  if (prompt.kind === 'choose') return prompt.options.length;
  return prompt.kind === 'number' ? prompt.max - prompt.min + 1 : Number.POSITIVE_INFINITY;
}

/** Replaying only the movement events must give the view's pose. */
function checkMovementEvents(previousView: CastleView, events: CastleEvent[], view: CastleView) {
  let position = getViewPosition(previousView);
  let { facing } = previousView.pose;
  for (const event of events) {
    if (event.type === 'turned') facing = rotateDirection(facing, event.quarterTurns);
    if (event.type === 'stepped') {
      const { x, y } = getNeighbor(position, event.heading);
      position = { x, y, depth: position.depth };
    }
    if (event.type === 'travelled') position = event.destination;
    if (event.type === 'entered')
      assertInvariant(
        toRoomIndex(event.position) === toRoomIndex(position),
        'an entered event has no movement event',
      );
  }
  assertInvariant(
    toRoomIndex(position) === toRoomIndex(getViewPosition(view)),
    'the movement events end in the wrong room',
  );
  assertInvariant(facing === view.pose.facing, 'the movement events end with the wrong facing');
}

export const getViewPosition = ({ pose, depth }: CastleView) => ({ x: pose.x, y: pose.y, depth });
