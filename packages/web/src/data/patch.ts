import type { RecordChange } from "@dsh-crew/domain";

interface Identified {
  readonly id: string;
}

export interface Page<Item> {
  readonly items: ReadonlyArray<Item>;
  /** Whether older items lie before these. */
  readonly hasMore: boolean;
  readonly hasNewer?: boolean;
}

// Deletions can leave a page empty, so these look past empty ones.
export const oldestOf = <Item>(pages: ReadonlyArray<Page<Item>>): Item | undefined =>
  pages.findLast(({ items }) => items.length > 0)?.items[0];

export const newestOf = <Item>(pages: ReadonlyArray<Page<Item>>): Item | undefined =>
  pages.find(({ items }) => items.length > 0)?.items.at(-1);

type Changes = ReadonlyArray<Pick<RecordChange, "id"> & { readonly record: Identified | null }>;

/** Replaces, drops and appends. Untouched items keep their identity, so their rows do not render. */
export const patchList = (
  items: ReadonlyArray<Identified>,
  changes: Changes,
): ReadonlyArray<Identified> => {
  const byId = new Map(items.map((item) => [item.id, item]));
  for (const { id, record } of changes) {
    if (record) byId.set(id, record);
    else byId.delete(id);
  }
  return [...byId.values()];
};

/**
 * Patches pages that run from the newest back, each in order within itself. A record beyond either
 * end of what is loaded is left for its own page to bring, so that the list never has a gap.
 */
export const patchPages = (
  pages: ReadonlyArray<Page<Identified>>,
  changes: Changes,
  order: (a: Identified, b: Identified) => number,
): Array<Page<Identified>> => {
  const newest = newestOf(pages);
  const isAhead = (record: Identified): boolean =>
    pages[0]?.hasNewer === true && (!newest || order(record, newest) > 0);
  const pageFor = (record: Identified): number =>
    pages.findIndex(
      ({ items: [first], hasMore }) => !hasMore || (first && order(record, first) >= 0),
    );

  return pages.map((page, index) => {
    const held = new Set(page.items.map((item) => item.id));
    const own = changes.filter(({ id, record }) =>
      record ? !isAhead(record) && pageFor(record) === index : held.has(id),
    );
    if (own.length === 0) return page;
    return { ...page, items: patchList(page.items, own).toSorted(order) };
  });
};
