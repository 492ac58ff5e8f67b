/** A binary heap that gives the item of highest priority first. */
export class Heap<Item> {
  private readonly items: Item[] = [];
  private readonly priorities: number[] = [];

  push(item: Item, priority: number): void {
    let slot = this.items.length;
    while (slot > 0) {
      const parent = (slot - 1) >> 1;
      if (this.priorities[parent] >= priority) break;
      this.put(slot, this.items[parent], this.priorities[parent]);
      slot = parent;
    }
    this.put(slot, item, priority);
  }

  pop(): Item | undefined {
    const { items, priorities } = this;
    const best = items.at(0);
    const last = items.pop();
    const priority = priorities.pop();
    if (last === undefined || priority === undefined || items.length === 0) return best;
    let slot = 0;
    for (let child = 1; child < items.length; child = 2 * slot + 1) {
      if (child + 1 < items.length && priorities[child + 1] > priorities[child]) child++;
      if (priorities[child] <= priority) break;
      this.put(slot, items[child], priorities[child]);
      slot = child;
    }
    this.put(slot, last, priority);
    return best;
  }

  private put(slot: number, item: Item, priority: number): void {
    this.items[slot] = item;
    this.priorities[slot] = priority;
  }
}
