import { acceptDrops } from "./dom.ts";
import { ModelBar } from "./model-bar.ts";
import { workOffline } from "./offline.ts";
import { createTabs, openPanel } from "./tabs.ts";
import { TrainPanel } from "./train/panel.ts";
import { TranslatePanel } from "./translate/panel.ts";

const models = new ModelBar();
const translate = new TranslatePanel(models);
const train = new TrainPanel((model, sentence) => {
  openPanel(translate.id);
  void models.open(model, sentence);
  translate.focus();
});
const panels = [translate, train];

document.querySelector("header")?.append(createTabs(panels));
document.querySelector("main")?.append(...panels.map(({ element }) => element));
document.querySelector("footer")?.append(workOffline());

acceptDrops(document.documentElement, (files) => {
  const model = files.find(({ name }) => /\.kkh$/i.test(name));
  openPanel(model ? translate.id : train.id);
  void (model ? models.open(model) : train.add(files));
});
