// The default system on the two main corpora, and on the smaller one Moses's fastest recipe beside it.
import { fileLines, onPath, shared, timeCommand, type Row } from "../harness.ts";
import { binarize, hasMosesDecoder } from "../moses.ts";
import { formatScores, measureSystem, scoreOutputs } from "../systems.ts";

const TRAINING_TOOLS = ["fast_align", "atools", "lmplz", "train-model.perl", "mert-moses.pl", "kbmira"];
const SEARCH = "-search-algorithm 1 -cube-pruning-pop-limit 400 -distortion-limit 16 -threads 1";

/** fast_align, lmplz, extraction, binarizing, and k-best MIRA. The scripts reopen standard error, so it is a file. */
async function trainMoses(folder: string): Promise<{ seconds: number; scores: string }> {
  const data = shared("data/tanaka");
  timeCommand(
    `for l in ja en; do gunzip -c ${data}/train.$l.gz > train.$l; done; paste train.ja train.en | sed 's/\\t/ ||| /' > pairs`,
    folder,
  );
  const tables = timeCommand(
    `fast_align -d -o -v -i pairs > forward; fast_align -d -o -v -r -i pairs > reverse; mkdir model
     atools -i forward -j reverse -c grow-diag-final-and > model/aligned.grow-diag-final-and
     lmplz -o 5 -S 1G < train.en > lm.arpa
     train-model.perl -root-dir ${folder} -corpus train -f ja -e en -first-step 4 -alignment grow-diag-final-and \\
       -reordering msd-bidirectional-fe -lm 0:5:${folder}/lm.arpa:8 2> log`,
    folder,
  );
  const binarized = binarize(`${folder}/model/moses.ini`, folder);
  const tuning = timeCommand(
    `mert-moses.pl ${data}/dev.ja ${data}/dev.en "$(command -v moses2)" ${binarized.ini} --decoder-flags "${SEARCH}" \\
       --batch-mira --return-best-dev --no-filter-phrase-table --maximum-iterations 7 --predictable-seeds 2> log`,
    folder,
  );
  const { stdout } = timeCommand(`moses2 -f mert-work/moses.ini ${SEARCH} < ${data}/test.ja`, folder);
  const scores = await scoreOutputs(stdout.split("\n").slice(0, -1), fileLines(`${data}/test.en`), "en", true);
  return { seconds: tables.seconds + binarized.seconds + tuning.seconds, scores: formatScores(scores) };
}

export default async function* (folder: string): AsyncIterable<Row> {
  const ours = await measureSystem({ corpus: "tanaka", from: "ja", to: "en", flags: "--tokenized" }, folder);
  const peer = hasMosesDecoder() && onPath(...TRAINING_TOOLS) ? await trainMoses(folder) : undefined;
  yield {
    measure: "tanaka ja→en; the ratio is of training time",
    ours: ours.summary,
    peer: peer && `${peer.scores}; ${peer.seconds.toFixed(1)} CPU s`,
    ratio: peer && peer.seconds / ours.training,
  };
  yield {
    measure: "tatoeba ja→en",
    ours: (await measureSystem({ corpus: "tatoeba", from: "ja", to: "en" }, folder)).summary,
  };
}
