import type { v1 } from 'ask-smapi-model';
import { isLocale } from '../../lambda/languages/locales';
import type { Locale } from '../../lambda/languages/locales';
import { settingsOf } from '../deploy/ask-cli';
import { deployed } from '../deploy/project';
import { allPages, connect, finished, STAGE } from './amazon';
import type { Amazon } from './amazon';
import { Failure, print } from './report';

/** A deployed skill, and the way to Amazon's tools for it. */
export interface Skill {
  readonly amazon: Amazon;
  readonly id: string;
  readonly locales: readonly Locale[];
}

const BUILD_MINUTES = 40;

/** A hosted skill has no record here, so it is found by its name. */
async function findId(amazon: Amazon, vendorId: string): Promise<string> {
  const skills = await allPages(async (token) => {
    const page = await amazon.listSkillsForVendorV1(vendorId, token);
    return [page.skills, page.nextToken];
  });
  const nameOf = ({ nameByLocale = {} }: v1.skill.SkillSummary): string =>
    Object.values(nameByLocale).join();
  const named = skills.filter((skill) => /wumpus/i.test(nameOf(skill)));
  const [id, ...others] = new Set(named.map(({ skillId }) => skillId));
  if (id && others.length === 0) return id;
  const found = id ? `several: ${[id, ...others].join(', ')}` : 'none';
  throw new Error(
    `Of skills with "Wumpus" in their name, this account has ${found}. Name one with --skill-id.`,
  );
}

/** Says which account and skill it has found, having only read them. */
export async function findSkill(profile: string, given: string | undefined): Promise<Skill> {
  const vendorId = settingsOf(profile).vendor_id;
  const amazon = connect(profile);
  const { vendors = [] } = await amazon.getVendorListV1();
  const vendor = vendors.find(({ id }) => id === vendorId)?.name ?? 'unnamed';
  print(`Account: ${vendor} (${vendorId}), from ask-cli's profile "${profile}"`);
  const id = given ?? deployed(profile)?.skillId ?? (await findId(amazon, vendorId));
  const { manifest } = await amazon.getSkillManifestV1(id, STAGE);
  const listings = manifest?.publishingInformation?.locales ?? {};
  print(`Skill:   ${Object.values(listings)[0]?.name} (${id}), in ${STAGE}`);
  return { amazon, id, locales: Object.keys(listings).filter(isLocale) };
}

/** Waits for the locale's model, which every part needs. */
export async function awaitModel({ amazon, id }: Skill, locale: Locale): Promise<void> {
  const { status, errors = [] } = await finished(`the model's build`, BUILD_MINUTES, async () => {
    const { interactionModel } = await amazon.getSkillStatusV1(id, 'interactionModel');
    return interactionModel?.[locale]?.lastUpdateRequest ?? {};
  });
  if (status === 'SUCCEEDED') return;
  throw new Failure(
    `The model isn't built. ${errors.map(({ message }) => message).join(' ')}`,
    `Mend it in interaction-models/ and run "npm run generate", or deploy with --locales and without ${locale}.`,
  );
}
