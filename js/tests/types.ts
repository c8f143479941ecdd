// What a user's TypeScript sees. It is only type-checked.

import { type Counted, QisolveError, nqueens, picture, regions, zhangqi } from "qisolve";

const puzzle = await regions.puzzle({ n: 9, difficulty: "hard", seed: 1 });
const { step } = await regions.explain({ regions: puzzle.regions!, played: { queens: [[0, 3]] } });
const counted: Counted = await nqueens.count({ n: 19 }, { signal: AbortSignal.timeout(5000), onProgress: (done) => done.toFixed(2) });
const turn: number[] = (await zhangqi.move()).turn;
const svg: string = await picture(puzzle, { step });
const field = (error: unknown) => (error instanceof QisolveError ? error.field : undefined);

// @ts-expect-error There is no such difficulty.
await regions.puzzle({ n: 9, difficulty: "tricky" });
// @ts-expect-error Only a server has jobs.
await nqueens.count({ n: 19, wait_ms: 0 });
// @ts-expect-error Only a server has a cache.
counted.cached;
