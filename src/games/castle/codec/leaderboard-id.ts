export const getLeaderboardId = (monsterCount: number): string => `castle ${monsterCount}`;
