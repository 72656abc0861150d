import { convertMap, OUTPUT_FORMATS } from '../../formats/writers/convert-map.ts';
import { CommandError } from '../command-error.ts';
import { createUsageError, parseFlags } from '../flags.ts';
import { LEGEND_FLAG, parseLegendFlag } from '../legend-flag.ts';
import { loadMapOrAdventure } from '../load-map.ts';
import { SVG_FLAGS } from '../svg-flags.ts';
import { printDiagnostic } from '../terminal.ts';

const FLAGS = { ...LEGEND_FLAG, ...SVG_FLAGS, to: { type: 'string' } } as const;

/** `torchstep convert FILE --to maze|keys|json|adventure|svg [--legend TEXT]` */
export async function runCommand(args: string[]): Promise<void> {
  const { values, files } = parseFlags(args, FLAGS, 1);
  if (files[0] === undefined)
    throw createUsageError('convert needs a file, or - for standard input');
  if (values.to === undefined)
    throw createUsageError('convert needs --to maze, keys, json, adventure or svg');
  if (values.to === 'svg')
    return (await import('../convert-to-svg.ts')).convertToSvg(files[0], values);
  const svgFlag = Object.keys(SVG_FLAGS).find((name) => name in values);
  if (svgFlag) throw createUsageError(`--${svgFlag} needs --to svg`);
  const format = OUTPUT_FORMATS.find((name) => name === values.to);
  if (!format && values.to !== 'adventure')
    throw createUsageError(`--to takes maze, keys, json, adventure or svg, not "${values.to}"`);

  const file = await loadMapOrAdventure(files[0], { legend: parseLegendFlag(values.legend) });
  if (!format) return (await import('../convert-to-adventure.ts')).printAsAdventure(file);
  if (file.kind === 'adventure')
    throw new CommandError(`${file.name}: it is an adventure, which no other format can hold`);
  const { world, notes } = file;
  const { text, losses } = convertMap(world, format);
  for (const note of notes) printDiagnostic(`Note: ${note}`);
  if (file.document)
    printDiagnostic(
      'Warning: Its rooms, text, monsters and traps are left out. --to adventure keeps them.',
    );
  for (const loss of losses) printDiagnostic(`Warning: ${loss}`);
  process.stdout.write(text);
}
