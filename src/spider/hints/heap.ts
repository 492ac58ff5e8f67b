/** A priority queue that gives its highest score first. */
export class Heap<Item extends { readonly score: number }> {
  private readonly items: Item[] = [];

  push(item: Item): void {
    const { items } = this;
    let slot = items.length;
    while (slot > 0) {
      const parent = (slot - 1) >> 1;
      if (items[parent].score >= item.score) break;
      items[slot] = items[parent];
      slot = parent;
    }
    items[slot] = item;
  }

  pop(): Item | undefined {
    const { items } = this;
    const last = items.pop();
    if (last === undefined || items.length === 0) return last;
    const best = items[0];
    let slot = 0;
    for (let child = 1; child < items.length; child = 2 * slot + 1) {
      if (child + 1 < items.length && items[child + 1].score > items[child].score) child++;
      if (items[child].score <= last.score) break;
      items[slot] = items[child];
      slot = child;
    }
    items[slot] = last;
    return best;
  }
}
