import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { findLocalMap } from '../../src/cli/local-map.ts';
import { handleOutputErrors } from '../../src/cli/output-errors.ts';
import { guardFileStream } from '../../src/cli/server/guard-file-stream.ts';
import { createLaunchHandler } from '../../src/cli/server/launch-handler.ts';
import { openMapSource } from '../../src/cli/server/map-source.ts';
import {
  createTreasureAggregator,
  printTreasureCounts,
} from '../../src/cli/server/treasure-aggregator.ts';
import { printError } from '../../src/cli/terminal.ts';
import { MAP_PATH } from '../../src/core/serialization/launch-protocol.ts';

/**
 * Serves dungeon.dat: the bundled map in a build, and the one that the CLI would choose in
 * development.
 */
export function serveMap(): Plugin {
  let bundledMapPath = '';
  return {
    name: 'torchstep:serve-map',
    applyToEnvironment: ({ name }) => name === 'client',
    configResolved({ root }) {
      bundledMapPath = join(root, 'dungeons', MAP_PATH);
    },
    async generateBundle() {
      this.emitFile({ type: 'asset', fileName: MAP_PATH, source: await readFile(bundledMapPath) });
    },
    async configureServer({ middlewares, httpServer }) {
      // The test runner loads this plugin too, and serves no page.
      if (!httpServer) return;
      handleOutputErrors();
      // npm runs scripts in the project root, and passes the user's working directory in INIT_CWD.
      const source = await openMapSource(
        () => findLocalMap(process.env.INIT_CWD ?? '.') ?? bundledMapPath,
      );
      const { error } = source.getState();
      if (error) printError(error);
      const treasure = createTreasureAggregator();
      const launchHandler = createLaunchHandler({
        source,
        treasureAggregator: treasure,
        onQuit: () => printTreasureCounts(treasure),
      });
      middlewares.use(launchHandler.handleRequest);
      httpServer.prependListener('request', guardFileStream).on('close', launchHandler.close);
      httpServer.on('upgrade', (request, socket, head) => {
        // Vite handles only its own protocols. Any other socket would stay open, and throw on a
        // reset.
        const isViteSocket = request.headers['sec-websocket-protocol']?.startsWith('vite-');
        if (!isViteSocket && !launchHandler.handleUpgrade(request, socket, head)) socket.destroy();
      });
    },
  };
}
