import type { Work } from '../../../game/search';

export function factorial(count: number): number {
  return count > 1 ? count * factorial(count - 1) : 1;
}

/** The rank of an arrangement of distinct numbers among all of them, in dictionary order. */
export function rankOf(order: readonly number[]): number {
  let rank = 0;
  for (let place = 0; place < order.length; place++) {
    rank *= order.length - place;
    for (let later = place + 1; later < order.length; later++) {
      if (order[later] < order[place]) rank++;
    }
  }
  return rank;
}

/** The arrangement of 0 to `count` − 1 that has a given rank. */
export function orderAt(rank: number, count: number): number[] {
  const unused = Array.from({ length: count }, (_, item) => item);
  const order: number[] = [];
  while (unused.length > 0) {
    const block = factorial(unused.length - 1);
    order.push(...unused.splice(Math.floor(rank / block), 1));
    rank %= block;
  }
  return order;
}

/** The jump that leaves every order as it is. */
export const NO_JUMP = 0;

/** Numbers the change in which the item at one place of an order jumps to another. */
export function jumpBetween(from: number, to: number, count: number): number {
  return from === to ? NO_JUMP : from * count + to;
}

/** A table of the rank that each order has after each jump, at `jump * count! + rank`. */
export function* tabulateJumps(count: number): Work<Uint16Array> {
  const orders = factorial(count);
  const ranks = new Uint16Array(count * count * orders);
  for (let rank = 0; rank < orders; rank++) {
    const order = orderAt(rank, count);
    for (let from = 0; from < count; from++) {
      for (let to = 0; to < count; to++) {
        const jumped = [...order];
        jumped.splice(to, 0, ...jumped.splice(from, 1));
        ranks[jumpBetween(from, to, count) * orders + rank] = rankOf(jumped);
      }
    }
    yield 0;
  }
  return ranks;
}
