import { setSetting, settings } from '../storage/settings/settings.ts';
import type { DialogName, HudModel } from '../ui/hud-model.ts';

export type CommandHandlers = Partial<Record<string, () => void>>;

interface CommandTarget extends HudModel {
  restartGame(): void;
  switchView(): void;
}

interface CommandServices {
  openEditor(): Promise<unknown>;
  printGame(): void;
  quit(): void;
}

/** The handlers of the commands that are common to every game. */
export function createCommandHandlers(
  session: CommandTarget,
  services: CommandServices,
): CommandHandlers {
  const { dialog, activeGame, notice, saves, zoom } = session;
  const showDialog = (name: DialogName | undefined): void => {
    dialog.value = name;
  };
  return {
    menu: () => showDialog('menu'),
    help: () => showDialog('help'),
    settings: () => showDialog('settings'),
    edit: async () => {
      showDialog('editor');
      await services.openEditor();
      if (dialog.value === 'editor') showDialog(undefined);
    },
    print: () => {
      showDialog('print');
      services.printGame();
    },
    create: () => showDialog('create'),
    close: () => showDialog(undefined),
    reset: () =>
      activeGame.value.promptInput?.hasProgress() ? showDialog('restart') : session.restartGame(),
    continue: () => {
      const save = saves.continuableSave.value;
      if (save) saves.resumeSave(save.id);
    },
    'accept-offer': () => session.offer.value?.choices[0]?.startGame(),
    restart: () => session.restartGame(),
    quit: () => {
      showDialog('tally');
      services.quit();
    },
    mute: () => {
      const isMuted = !settings.value.isMuted;
      setSetting('isMuted', isMuted);
      notice.value = { kind: 'info', text: isMuted ? 'Sound off' : 'Sound on' };
    },
    overhead: () => session.switchView(),
    'zoom-in': () => zoom.value++,
    'zoom-out': () => zoom.value--,
  };
}
