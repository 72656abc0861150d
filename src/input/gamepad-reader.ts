/** The filtered inputs of one gamepad, indexed as in the standard mapping. */
export interface GamepadState {
  readonly buttons: readonly boolean[];
  /** The left stick: x, then y. */
  readonly axes: readonly number[];
}

type RawGamepad = Pick<Gamepad, 'id' | 'index' | 'connected' | 'mapping' | 'axes' | 'buttons'>;

/** An axis counts as moved this far from its first reading, and as centered this near to 0. */
const AXIS_TOLERANCE = 0.25;
/** A stick rests at the center for this long. A trigger only passes through it. */
const CENTER_REST_MS = 1000;
/**
 * Select, back and menu. In an unknown mapping, other indices could trigger a move or spend an
 * item.
 */
const NONSTANDARD_BUTTONS = [0, 1, 9];

/** Reads one axis, as 0 until it has moved and, in an unknown mapping, proved to be a stick. */
class AxisFilter {
  private readonly initialValue: number;
  private hasMoved = false;
  private isStick: boolean;
  private offCenterAtMs = 0;

  constructor(initialValue: number, isStandard: boolean) {
    this.initialValue = initialValue;
    this.isStick = isStandard || Math.abs(initialValue) < AXIS_TOLERANCE;
  }

  readValue(value: number, timeMs: number): number {
    this.hasMoved ||= Math.abs(value - this.initialValue) > AXIS_TOLERANCE;
    if (Math.abs(value) >= AXIS_TOLERANCE) this.offCenterAtMs = timeMs;
    this.isStick ||= timeMs - this.offCenterAtMs >= CENTER_REST_MS;
    return this.hasMoved && this.isStick ? value : 0;
  }
}

function createDeviceReader(
  initial: RawGamepad,
): (pad: RawGamepad, timeMs: number) => GamepadState {
  const isStandard = initial.mapping === 'standard';
  const filters = [0, 1].map((axis) => new AxisFilter(initial.axes[axis] ?? 0, isStandard));
  const initialButtons = initial.buttons.map(({ pressed }) => pressed);
  const changedButtons = new Set<number>();

  return (pad, timeMs) => {
    const axes = filters.map((filter, axis) => filter.readValue(pad.axes[axis] ?? 0, timeMs));
    const buttons = pad.buttons.map(({ pressed }) => pressed);
    if (isStandard) return { axes, buttons };
    for (const [index, isPressed] of buttons.entries())
      if (isPressed !== initialButtons[index]) changedButtons.add(index);
    return {
      // Firefox lists mice, keyboards and sensors as gamepads. Their buttons never change.
      axes: changedButtons.size > 0 ? axes : [0, 0],
      buttons: buttons.map(
        (isPressed, index) =>
          isPressed && changedButtons.has(index) && NONSTANDARD_BUTTONS.includes(index),
      ),
    };
  };
}

/** Returns a reader that converts each result of `navigator.getGamepads()` to filtered inputs. */
export function createGamepadReader(): (
  pads: readonly (RawGamepad | null)[],
  timeMs: number,
) => GamepadState[] {
  let readers = new Map<string, ReturnType<typeof createDeviceReader>>();
  return (pads, timeMs) => {
    const previous = readers;
    // A disconnected device is dropped, so that it is calibrated again when it returns.
    readers = new Map();
    return pads.flatMap((pad) => {
      if (!pad?.connected) return [];
      const key = `${pad.index} ${pad.id}`;
      const readDevice = previous.get(key) ?? createDeviceReader(pad);
      readers.set(key, readDevice);
      return readDevice(pad, timeMs);
    });
  };
}
