import { mount as cards } from "./cards/table.js";
import { mount as dice } from "./dice/table.js";
import { mountShell } from "./shell/shell.js";
import { load, record, save } from "./storage.js";

/** @param {{ model: import("@anywidget/types").AnyModel, el: HTMLElement }} view */
function render({ model, el }) {
  const shell = mountShell(
    { cards, dice },
    (content) => model.send(content),
    (key) => model.get("words")?.[key] ?? key,
  );
  const show = () => shell.show(model.get("screen"));

  /** @param {import("./screen").Message} message */
  function receive(message) {
    if (message.type === "attempt") {
      shell.saved(record(/** @type {import("./storage.js").Attempt} */ (message.attempt)));
    } else if (message.type === "keep" && model.get("keep")) {
      shell.saved(save(model.get("keep"), message.value));
    }
  }

  el.classList.add("ts-host");
  el.append(shell.el);
  model.on("change:screen", show);
  model.on("msg:custom", receive);
  show();
  if (model.get("keep")) model.send({ do: "hello", kept: load(model.get("keep")), search: location.search });

  return () => {
    model.off("change:screen", show);
    model.off("msg:custom", receive);
    shell.destroy();
  };
}

export default { render };
