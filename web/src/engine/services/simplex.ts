// Solves the linear programs of src/browser/simplex.cpp. The engine proves whatever it makes of them.

import { solve } from "yalps";
import type { Service } from "./service";

const GOAL = -1;

/** Most costs are 0, and such ties make the simplex method cycle, so each is raised a little. */
const nudge = (column: number): number => 1e-7 * (1 + ((column * Math.SQRT2) % 1));

/**
 * Gives the least cost and then the rows' prices. YALPS reports no prices, so it solves the dual,
 * in which each end of a row's range is a variable and each column a constraint.
 */
export const simplex: Service = (_, bytes) => {
  const numbers = new Float64Array(bytes.slice().buffer);
  let read = 0;
  const take = (count: number): number[] => [...numbers.subarray(read, (read += count))];
  const [maxPivots = 0, height = 0, width = 0] = take(3);
  const [least, most, costs, starts] = [take(height), take(height), take(width), take(width + 1)];
  const [rows, values] = [take(starts[width] ?? 0), take(starts[width] ?? 0)];

  const entries = least.map((): [column: number, value: number][] => []);
  let column = 0;
  rows.forEach((row, at) => {
    while (at === starts[column + 1]) ++column;
    entries[row]?.push([column, values[at] ?? 0]);
  });
  const endsOf = (bounds: number[], sign: number) =>
    bounds.flatMap((bound, row) => {
      if (Math.abs(bound) === Number.MAX_VALUE) return [];
      const terms = [[GOAL, bound] as const, ...(entries[row] ?? [])];
      return [[{ row, sign }, terms.map(([key, value]) => [key, sign * value] as const)] as const];
    });

  const { status, result, variables } = solve(
    {
      direction: "maximize",
      objective: GOAL,
      constraints: costs.map((cost, at) => [at, { max: cost + nudge(at) }] as const),
      variables: [...endsOf(least, 1), ...endsOf(most, -1)],
    },
    { maxPivots, precision: 1e-9 },
  );
  if (status !== "optimal") return undefined;
  const prices = least.map(() => 0);
  for (const [{ row, sign }, value] of variables) prices[row] = (prices[row] ?? 0) + sign * value;
  return new Uint8Array(Float64Array.from([result, ...prices]).buffer);
};
