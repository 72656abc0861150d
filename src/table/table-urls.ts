/** The query parameters that make the page a table's window. Each holds the table's id. */
export const GM_PARAMETER = 'table';
export const PLAYERS_PARAMETER = 'players';

/** This page's URL with the table set, or without `tableId`, removed. The rest is kept for Leave. */
export function getGmUrl(tableId?: string): string {
  const url = new URL(location.href);
  if (tableId) url.searchParams.set(GM_PARAMETER, tableId);
  else url.searchParams.delete(GM_PARAMETER);
  return url.href;
}

/** It has no other parameter and no fragment, because either may contain the whole adventure. */
export const getPlayersUrl = (tableId: string): string =>
  new URL(`?${new URLSearchParams({ [PLAYERS_PARAMETER]: tableId })}`, location.href).href;
