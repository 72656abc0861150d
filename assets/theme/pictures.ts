// Screenshots of the game for the menu. `npm run screenshots` takes them again.

import campaign from '../pictures/campaign.webp';
import castle from '../pictures/castle.webp';
import cistern from '../pictures/cistern.webp';
import crypt from '../pictures/crypt.webp';
import dungeon from '../pictures/dungeon.webp';
import forge from '../pictures/forge.webp';
import maze from '../pictures/maze.webp';

/** One for each game, and one for each environment. */
export const PICTURE_URLS = { campaign, maze, castle, dungeon, cistern, crypt, forge };
