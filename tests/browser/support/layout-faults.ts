/**
 * Lists text and controls that are clipped, covered or broken within a word. It runs in the page,
 * so it refers to nothing outside itself. Content that vertical scrolling can reach is not clipped.
 */
export function findLayoutFaults(): string[] {
  const TOLERANCE_PX = 1.5;
  const CONTROLS = 'button, input, textarea, #compass, .board, .rooms, #grid';
  /** What a player must see without scrolling. */
  const ESSENTIALS = '#sheet .stats, #sheet .gear, #log .latest, [data-topic=fight]';
  /** Overlays that are meant to cover what lies under them, and what each may cover. */
  const OVERLAYS = [
    ['#notices', '*'],
    [
      '#toast',
      '#sheet, #status, #vitals, #compass, #corner-buttons, #continue, .levels, .prominent, #editor header',
    ],
    ['#panel', '#minimap, #compass'],
    ['#panel.prominent', '#sheet, #log, .castle-map'],
    ['.prominent .choices', '#panel'],
    ['.rooms > p', '.rooms'],
  ];
  interface Edges {
    left: number;
    right: number;
    top: number;
    bottom: number;
  }
  const root = document.querySelector(':modal') ?? document.body;
  const faults = new Set<string>();
  const boxes: { element: Element; name: string; edges: Edges }[] = [];

  /** Each word asks about all of its ancestors. */
  function memoizeByElement<Value>(compute: (element: Element) => Value) {
    const values = new Map<Element, Value>();
    return (element: Element) => {
      if (!values.has(element)) values.set(element, compute(element));
      return values.get(element);
    };
  }

  // It stops below the root, which DISABLE_PAINTING makes transparent.
  const isMasked = memoizeByElement((element): boolean => {
    if (element === document.body) return false;
    const { clipPath, opacity } = getComputedStyle(element);
    return clipPath !== 'none' || opacity === '0' || isMasked(element.parentElement);
  });

  const isShown = (element: Element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !element.closest('textarea *, .rooms button') &&
    !isMasked(element);

  /** The boxes that must contain the content of `element`, from the inside out. */
  const listBoundaries = memoizeByElement(
    (element): { bounds: Edges; scrollportHeight?: number }[] => {
      if (element === document.body)
        return [{ bounds: { left: 0, top: 0, right: innerWidth, bottom: innerHeight } }];
      const { overflowY, position, contain, display } = getComputedStyle(element);
      const outer = listBoundaries(position === 'fixed' ? document.body : element.parentElement);
      const isBoundary =
        overflowY !== 'visible' || contain === 'strict' || element.matches('button, .panel');
      if (!isBoundary || display === 'contents') return outer;
      const isScroller = overflowY === 'auto' || overflowY === 'scroll';
      const scrollportHeight = isScroller ? element.clientHeight : undefined;
      return [{ bounds: element.getBoundingClientRect().toJSON(), scrollportHeight }, ...outer];
    },
  );

  const intersectEdges = (a: Edges, b: Edges): Edges => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });

  /** Checks `rect` against each box that must contain it, and records its visible part. */
  function addBox(element: Element, name: string, rect: Edges, parent: Element) {
    let edges = rect;
    let canScroll = false;
    for (const { bounds, scrollportHeight } of listBoundaries(parent)) {
      canScroll ||=
        scrollportHeight >= rect.bottom - rect.top - TOLERANCE_PX && !element.closest(ESSENTIALS);
      const overflowX = Math.max(bounds.left - rect.left, rect.right - bounds.right);
      const overflowY = Math.max(bounds.top - rect.top, rect.bottom - bounds.bottom);
      if (overflowX > TOLERANCE_PX || (overflowY > TOLERANCE_PX && !canScroll))
        faults.add(`${name} is clipped`);
      edges = intersectEdges(edges, bounds);
    }
    boxes.push({ element, name, edges });
  }

  function addWords(node: Text, element: Element) {
    const range = document.createRange();
    for (const { 0: word, index } of node.data.matchAll(/[^\s/-]+/g)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const rects = [...range.getClientRects()];
      const name = `"${word}" in "${element.textContent.trim().slice(0, 24)}"`;
      if (rects.some(({ top }) => top >= rects[0].top + rects[0].height / 2))
        faults.add(`${name} is broken across lines`);
      // A font's line box is taller than its glyphs.
      for (const { left, right, top, bottom, height } of rects)
        addBox(
          element,
          name,
          { left, right, top: top + height / 4, bottom: bottom - height / 4 },
          element,
        );
    }
  }

  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode as Text;
    if (isShown(node.parentElement)) addWords(node, node.parentElement);
  }
  for (const element of root.querySelectorAll(`${CONTROLS}, .panel, .icon`)) {
    const label = element.id || element.ariaLabel || element.textContent.trim().slice(0, 24);
    const rect = element.getBoundingClientRect();
    // A panel or a text area may be taller than the dialog that scrolls it.
    const isTall = root !== document.body && element.matches('.panel, textarea');
    const isFrameless = element.matches('#sheet') && element.clientTop === 0;
    if (
      isShown(element) &&
      !isTall &&
      !isFrameless &&
      !element.matches('#hero *, #movement-pad .icon')
    )
      addBox(element, `[${label || element.className}]`, rect, element.parentElement);
  }

  const isCovering = (above: Element, below: Element) =>
    OVERLAYS.some(
      ([overlay, target]) =>
        above.closest(overlay) && below.closest(target) && !below.closest(overlay),
    );
  for (const [index, a] of boxes.entries()) {
    for (const b of boxes.slice(0, index)) {
      if (a.edges.top >= b.edges.bottom) continue;
      const { left, right, top, bottom } = intersectEdges(a.edges, b.edges);
      if (Math.min(right - left, bottom - top) <= TOLERANCE_PX) continue;
      const isNested = a.element.contains(b.element) || b.element.contains(a.element);
      if (!isNested && !isCovering(a.element, b.element) && !isCovering(b.element, a.element))
        faults.add(`${a.name} overlaps ${b.name}`);
    }
  }
  if (boxes.length === 0) faults.add('nothing is visible');
  return [...faults];
}
