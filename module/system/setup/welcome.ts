import { activeRuleSet, footing } from "../../foundry/package.ts";
import { warn } from "../../foundry/i18n.ts";
import { hasSampleFights, importSampleFights } from "./samples.ts";
import { startTour } from "./tour.ts";
import "./welcome.css";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

interface WelcomeContext extends foundry.applications.api.ApplicationV2.RenderContext {
  ruleSets: { id: string; name: string; dice: string; pitch: string; active: boolean }[];
  imported: boolean;
}

async function begin(
  _event: Event,
  _form: HTMLFormElement,
  { object }: { object: Record<string, unknown> },
): Promise<void> {
  const chosen = footing().ruleSets.find(({ id }) => id === object.ruleSet);
  try {
    if (chosen && chosen !== activeRuleSet()) await game.settings.set("footing", "ruleSet", chosen.id);
    if (object.samples) await importSampleFights();
    if (object.tour) await startTour();
  } catch (error) {
    warn(error);
  }
}

/** Offers the GM the rule sets, the sample fights and the tour. */
export class Welcome extends HandlebarsApplicationMixin(ApplicationV2)<WelcomeContext> {
  static override DEFAULT_OPTIONS = {
    id: "footing-welcome",
    tag: "form",
    classes: ["footing", "footing-welcome"],
    window: { title: "FOOTING.setup.title", icon: "fa-solid fa-person-falling" },
    position: { width: 560 },
    form: { handler: begin, closeOnSubmit: true },
  };

  static override PARTS = { body: { template: "systems/footing/templates/setup/welcome.hbs" } };

  protected override async _prepareContext(): Promise<WelcomeContext> {
    const active = activeRuleSet().id;
    const ruleSets = footing().ruleSets.map(({ id }) => ({
      id,
      name: `FOOTING.${id}.name`,
      dice: `FOOTING.${id}.welcome.dice`,
      pitch: `FOOTING.${id}.welcome.pitch`,
      active: id === active,
    }));
    return { ruleSets, imported: await hasSampleFights() };
  }
}
