import type { Run } from '../../core/engine/run.ts';
import { loadModule } from '../../platform/retry.ts';
import { TableMenu } from '../../table/ui/table-menu.tsx';
import type { MenuTab } from '../../ui/screens/menu/menu-model.ts';
import type { Session } from '../session.ts';

const hasMap = ({ setup }: Run): boolean => setup.game === 'crawl' || setup.game === 'adventure';

export function createTableTab(session: Session): MenuTab {
  const { title, run } = session.activeGame.value;
  const startTable = (start: (module: typeof import('./table-sources.ts')) => Promise<void>) =>
    loadModule('the table', () => import('./table-sources.ts'))
      .then(start)
      .catch((error) => session.showLoadError(error));
  return {
    label: 'Table',
    content: (
      <TableMenu
        activeTitle={hasMap(run.peek()) ? title : undefined}
        onRunActiveGame={() => startTable((module) => module.openTableOnRun(run.peek()))}
        onRunFile={(file) => startTable((module) => module.openTableOnFile(file))}
      />
    ),
  };
}
