import furnitureUrls from '../decor/rooms/bake.ts?baked';
import { ROOM_THEMES } from '../decor/rooms/room-themes.ts';

export const FURNITURE = { roomThemes: ROOM_THEMES, modelUrls: furnitureUrls };
