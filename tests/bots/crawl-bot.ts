import { createDoorSearch, findEntityCells } from './crawl-search.ts';

/** The bot finds a winning sequence of doors in `world`, then plays it move by move. */
export function createCrawlBot(world) {
  const { findReachable, findDoors } = createDoorSearch(world);

  return function playToWin(driver) {
    const keyIndices = findEntityCells(driver, 'key');
    const prizeIndices = findEntityCells(driver, 'gem', 'treasure');
    const doors = findDoors(
      (paths) => keyIndices.filter((cellIndex) => paths.has(cellIndex)).length,
      (paths) => prizeIndices.every((cellIndex) => paths.has(cellIndex)),
    );
    if (!doors) throw new Error('No sequence of doors reaches every gem and treasure.');

    const events = [];
    const walkToNearest = (targets, opened) => {
      const { paths } = findReachable(opened, driver.getView().pose);
      const target = paths.keys().find((cellIndex) => targets.includes(cellIndex));
      const headings = [];
      for (let step = paths.get(target); step; step = paths.get(step.from))
        headings.push(step.heading);
      for (const heading of headings.reverse()) events.push(...driver.applyAction(heading));
    };
    // Each trip should collect an item. The bound prevents an endless loop if the rules fail to.
    const collectUntil = (isDone, cellIndices, opened) => {
      const level = driver.getView().getLevel(0);
      const hasItem = (cellIndex) =>
        level.getEntity(cellIndex % level.width, Math.floor(cellIndex / level.width))?.kind;
      for (
        let tripCount = 0;
        tripCount < cellIndices.length && !isDone(driver.getView());
        tripCount++
      ) {
        walkToNearest(cellIndices.filter(hasItem), opened);
      }
    };

    doors.forEach((door, index) => {
      collectUntil((view) => view.keyCount > 0, keyIndices, doors.slice(0, index));
      walkToNearest([door], doors.slice(0, index + 1));
    });
    collectUntil((view) => view.collectedCount === view.totalCount, prizeIndices, doors);
    return events;
  };
}
