// Like creatures share a turn where the GM has said so, for as long as they have the same initiative.
import { flagsOf, withFlags } from "../flags.ts";

type Fight = Combat.Implementation;
type Member = Combatant.Implementation;

/** The kinds that share. */
const sharing = (combat: Fight): string[] => flagsOf<{ sharing: string[] }>(combat).sharing ?? [];
/** By name, since each drop from a compendium makes a new actor. */
const kindOf = ({ token }: Member): string => game.actors.get(token?.actorId ?? "")?.name ?? "";

/** The combatants of the same kind, in the order of their turns. */
export function alike(combat: Fight, member: Member): Member[] {
  return kindOf(member) ? combat.turns.filter((other) => kindOf(other) === kindOf(member)) : [member];
}

/** Those who have one turn with this combatant, itself included. */
export function sharersOf(combat: Fight, member: Member): Member[] {
  if (!sharing(combat).includes(kindOf(member))) return [member];
  return alike(combat, member).filter(({ initiative }) => initiative === member.initiative);
}

/** The first that is not defeated stands for them all. */
export function leaderOf(members: Member[]): Member | undefined {
  return (members.length > 1 && members.find(({ isDefeated }) => !isDefeated)) || members[0];
}

/** The turn in which the combatant of this one acts. */
export function actingTurn(combat: Fight, turn: number): number {
  const member = combat.turns[turn];
  const leader = member && leaderOf(sharersOf(combat, member));
  return leader && leader !== member ? combat.turns.indexOf(leader) : turn;
}

/** They take their middle initiative; or that of the one whose turn it is, so that nobody else's is skipped. */
export async function shareTurn(combat: Fight, member: Member, shares: boolean): Promise<void> {
  const members = alike(combat, member);
  const rolled = members.filter(({ initiative }) => initiative !== null);
  const model = members.find((each) => combat.started && each === combat.combatant) ?? rolled[rolled.length >> 1];
  const others = sharing(combat).filter((kind) => kind !== kindOf(member));
  await combat.update(withFlags({ sharing: shares ? [...others, kindOf(member)] : others }));
  if (!shares || !model) return;
  const { initiative } = model;
  const updates = members.filter((each) => each.initiative !== initiative).map(({ id }) => ({ _id: id, initiative }));
  if (updates.length > 0) await combat.updateEmbeddedDocuments("Combatant", updates);
}
