// Exported systems in the real Moses. Where the scores differ, one search has found a better translation.
import { fileLines, CLI, onPath, shared, timeCommand, type Row } from "../harness.ts";

const PAIRS = 2000;
const SENTENCES = 100;

export default async function* (folder: string): AsyncIterable<Row> {
  if (!onPath("moses")) return;
  const data = shared("data/tanaka");
  timeCommand(
    `for l in ja en; do gunzip -c ${data}/train.$l.gz | sed -n 1,${PAIRS}p > train.$l; done; head -${SENTENCES} ${data}/dev.ja > input`,
    folder,
  );
  for (const system of ["word", "phrase", "hiero"]) {
    timeCommand(
      `${CLI} train train --from ja --to en --tokenized --system ${system} -o model.kkh
       ${CLI} translate -m model.kkh -i input --beam 200 --n-best 1 -o ours
       ${CLI} export model.kkh -o ${system}; cd ${system}; moses -f moses.ini -n-best-list ../theirs 1 < ../input`,
      folder,
    );
    const [ours, theirs] = ["ours", "theirs"].map((file) =>
      fileLines(`${folder}/${file}`).map((line) => Number(line.split("|||").at(-1))),
    );
    const count = (test: (difference: number) => boolean): number =>
      ours.filter((score, line) => test(score - theirs[line])).length;
    const [higher, lower] = [count((difference) => difference > 0.002), count((difference) => difference < -0.002)];
    yield {
      measure: `${system}: best scores, against Moses's`,
      ours: `${SENTENCES - higher - lower} equal, ${higher} higher, ${lower} lower`,
    };
  }
}
