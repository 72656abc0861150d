import { CLI_PATH } from '../support/cli.ts';
import { type BenchmarkMetric, createRatioMetric } from './metric.ts';
import { measureNodeCommands } from './timing.ts';

export default async function measureGenerateCommand(): Promise<BenchmarkMetric[]> {
  return ['maze', 'keys'].flatMap((kind) => {
    const getArgs = (size) => [CLI_PATH, 'generate', '--kind', kind, '--size', size, '--seed', '1'];
    const [bareNodeMs, smallMs, largeMs] = measureNodeCommands(
      ['-e', '0'],
      getArgs('1024x1024'),
      getArgs('4096x4096'),
    );
    return [
      createRatioMetric(`generate, 1024×1024 ${kind}`, smallMs, bareNodeMs, '× bare node', 10),
      createRatioMetric(`generate, 4096×4096 ${kind}`, largeMs, smallMs, '× 1024×1024', 16),
    ];
  });
}
