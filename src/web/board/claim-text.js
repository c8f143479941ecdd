// The sentences of a hint with several stars: where a claim comes from, and what follows from it.

import { formatList, sentences, t } from "../text/language.js";
import { squaresText } from "./hint-text.js";

/** @typedef {import("./hint.js").Step} Step */
/** @typedef {import("./hint-text.js").Names} Names */
/** @typedef {import("../net/api.js").Schemas["StepClaim"]} Claim */
/** @typedef {import("../net/api.js").Schemas["StepGroup"]} Group */

/** Of the squares in all the ways. */
const MOST_WAY_SQUARES = 9;

/** @param {number[]} numbers */
const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

/**
 * The stars that some lines need, set against those of the regions.
 * @param {Step} step
 * @param {Claim} claim
 * @param {NonNullable<Claim["sum"]>} sum
 * @param {Names} names
 */
export function sumText({ units }, { stars }, { need, region, outside, shares }, names) {
  const others = total(shares.map((share) => share.stars));
  const values = {
    need,
    others,
    stars,
    left: need - others,
    region: names.units([region]),
    shares: shares.map((share) => `${names.label?.(share.region)}\u00a0${share.stars}`).join(" + "),
  };
  const conclusion = !outside ? "sumInside" : others > need ? "sumTooMany" : "sumOutside";
  return sentences(
    t("claimNeed", { units: names.units(units), stars: need }),
    t(shares.length === 0 ? "sumNoOthers" : outside ? "sumAtLeast" : "sumAtMost", values),
    t(conclusion, values),
  );
}

/**
 * @param {Step} step
 * @param {Claim} claim
 * @param {Names} names
 */
export function claimText(step, claim, names) {
  const { stars, sum } = claim;
  const need = sum
    ? t(sum.outside ? "claimOutside" : "claimInside", { region: names.units([sum.region]), stars })
    : t("claimNeed", { units: names.units(step.units), stars });
  const isMistake = step.kind === "impossible" && step.squares.length > 0;
  const blame = isMistake && t("claimBlame", { squares: squaresText(step.squares, names, "conjunction") });
  return sentences(need, ...proofSentences(step, claim, names), blame);
}

/**
 * @param {Step} step
 * @param {Claim} claim
 * @param {Names} names
 * @returns {(string | false)[]}
 */
function proofSentences({ kind, squares: targets, within }, { proof, groups, limits, need, ways }, names) {
  const squares = squaresText(targets, names, kind === "block" ? "disjunction" : "conjunction");
  const room = groups.length > 0 && roomText(groups, names);
  const limited = formatList(limits.map((group) => limitOf(group, names)), "conjunction");
  const limit = limited && t("claimLimits", { limits: limited });
  if (proof === "within") {
    const values = { within: names.units(within), need, squares };
    return [t(kind === "impossible" ? "claimWithinFew" : "claimWithin", values)];
  }
  if (kind === "impossible") return [room, limit, t("claimNoRoom")];
  if (proof === "ways") {
    const listed = formatList(ways.map((way) => `(${way.map(names.square).join(", ")})`), "disjunction");
    const count = t(ways.flat().length > MOST_WAY_SQUARES ? "claimManyWays" : "claimWays", { count: ways.length, ways: listed });
    return [limit, count, t(kind === "place" ? "claimPlace" : "claimWaysBlock", { squares })];
  }
  if (proof === "trial") {
    const trial = t(kind === "place" ? "claimWithout" : "claimWith", { squares });
    return [trial, room, limit, t(kind === "place" ? "claimTrialPlace" : "claimBlock")];
  }
  if (kind === "place") return [room, t("claimOnly", { squares })];
  return [room, room ? t("claimRest", { need }) : t("claimRinged"), t("claimRestBlock", { squares })];
}

/**
 * @param {Group} group
 * @param {Names} names
 */
const limitOf = ({ unit, room }, names) => t("claimLimit", { unit: unit ? names.units([unit]) : "", room });

/**
 * @param {Group[]} groups
 * @param {Names} names
 */
function roomText(groups, names) {
  const tiles = groups.filter(({ unit }) => !unit).length;
  const inUnits = groups.filter(({ unit }) => unit).map((group) => limitOf(group, names));
  const parts = [...(tiles > 0 ? [t(tiles > 1 ? "claimTiles" : "claimTile", { count: tiles })] : []), ...inUnits];
  return t("claimRoom", { room: total(groups.map(({ room }) => room)), parts: formatList(parts, "conjunction") });
}
