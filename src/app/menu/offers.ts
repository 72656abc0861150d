import { computed, effect, signal } from '@preact/signals';
import { findBundledFileIndex } from '../../games/crawl/bundled-maps.ts';
import { createCrawlMenu } from '../../games/crawl/menu-entries.ts';
import type { MenuFactory } from '../../games/menu-context.ts';
import { tryOrUndefined } from '../../storage/web-storage.ts';
import type { Offer } from '../../ui/hud-model.ts';
import type { Host } from '../host/host.ts';
import { isFromServedFile } from '../host/served-file.ts';
import type { Session } from '../session.ts';
import type { MenuSource } from './menu-source.ts';

/** A stored format: the number of page loads that have shown the invitation. */
const INVITATION_COUNT_KEY = 'torchstep:invitations:1';
const MAX_INVITATION_COUNT = 3;
/** An offer is withdrawn once the player has made this many moves without accepting it. */
const OFFER_MOVE_COUNT = 24;

const storeInvitationCount = (count: number): void =>
  tryOrUndefined(() => localStorage.setItem(INVITATION_COUNT_KEY, String(count)));

/** Invites a newcomer on the default map to the campaign, and offers more after a maze is won. */
export function startOffers(
  session: Session,
  host: Host,
  source: MenuSource,
  createCampaignMenu: MenuFactory,
): void {
  const run = computed(() => session.activeGame.value.run.value);
  const latest = signal<{ offer: Offer; state: object; lastMoveCount: number }>();

  function showOffer(choices: Offer['choices'], onDismiss?: () => void): void {
    const { state, stats } = run.value;
    const dismiss = (): void => {
      latest.value = undefined;
      onDismiss?.();
    };
    const lastMoveCount = stats.moveCount + OFFER_MOVE_COUNT;
    latest.value = { offer: { choices, dismiss }, state, lastMoveCount };
  }

  async function inviteToCampaign(): Promise<void> {
    const count = Number(tryOrUndefined(() => localStorage.getItem(INVITATION_COUNT_KEY))) || 0;
    if (count >= MAX_INVITATION_COUNT || findBundledFileIndex(host.map) !== 0) return;
    await source.readStorage();
    const { isStarted, startGame } = source.createMenu(createCampaignMenu).featured;
    if (isStarted || latest.value || !isFromServedFile(run.value, host.map)) return;
    storeInvitationCount(count + 1);
    const description = 'Twelve chapters of monsters and traps';
    showOffer([{ title: 'Play the campaign', description, startGame }], () =>
      storeInvitationCount(MAX_INVITATION_COUNT),
    );
  }

  async function offerNextGames(state: object): Promise<void> {
    await source.readStorage();
    if (run.value.state !== state) return;
    const [maze, campaign] = [
      source.createMenu(createCrawlMenu).featured,
      source.createMenu(createCampaignMenu).featured,
    ];
    showOffer([
      { title: 'Next maze', description: maze.nextTitle, startGame: maze.startGame },
      { title: campaign.title, description: campaign.nextTitle, startGame: campaign.startGame },
    ]);
  }

  effect(() => {
    const { offer, state, lastMoveCount = 0 } = latest.value ?? {};
    const isCurrent = state === run.value.state && run.value.stats.moveCount <= lastMoveCount;
    // Continue has the same position on the screen, and comes first.
    session.offer.value = isCurrent && !session.saves.continuableSave.value ? offer : undefined;
  });
  computed(() => {
    const { isPlaytest, isPlayback } = session.activeGame.value;
    const { setup, state, stats } = run.value;
    return setup.game === 'crawl' && stats.isFinished && !isPlaytest && !isPlayback && state;
  }).subscribe((wonState) => wonState && offerNextGames(wonState));
  inviteToCampaign();
}
