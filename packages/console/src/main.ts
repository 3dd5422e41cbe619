import "./planes/ley-odds.ts";
import "./commands/forecast.ts";
import "./commands/form.ts";
import "./commands/preview.ts";
import { App } from "./shell/app.ts";

document.body.append(new App());
