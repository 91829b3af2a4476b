// Why a name, a code, a device link or the operator's token is refused. The French is model-made.

import type { LobbyReason, OperatorReason, PseudoReason } from "../../../wire";
import { lobby as phrases } from "../lobby";
import type { Wordings } from "./wordings";

export const lobby: Wordings<LobbyReason | OperatorReason | PseudoReason> = {
  unknown_code: phrases["code.unknown"],
  device_link_spent: phrases["device.spent"],

  pseudo_unprintable: [
    "That name has a character that cannot be shown. Type it again, without pasting.",
    "Ce nom contient un caractère invisible. Saisissez-le à nouveau, sans le coller.",
  ],
  pseudo_length: ({ least, most, length }) =>
    length < least
      ? [
          `A name needs at least ${least} characters.`,
          `Un nom doit compter au moins ${least} caractères.`,
        ]
      : [
          `That name has ${length} characters. Shorten it to ${most}.`,
          `Ce nom compte ${length} caractères. Ramenez-le à ${most}.`,
        ],
  pseudo_denied: [
    "That name is not allowed on this server. Choose another.",
    "Ce nom n'est pas permis sur ce serveur. Choisissez-en un autre.",
  ],
  pseudo_offensive: [
    "That name is not allowed, since it could offend other players. Choose another.",
    "Ce nom n'est pas permis, car il pourrait blesser d'autres joueurs. Choisissez-en un autre.",
  ],
  pseudo_like_staff: [
    "That name is not allowed, since it could be taken for the site's staff. Choose another.",
    "Ce nom n'est pas permis, car on vous prendrait pour l'équipe du site. Choisissez-en un autre.",
  ],

  no_admin_token: [
    "This server has no admin token. Start it with RUMPUS_ADMIN_TOKEN set.",
    "Ce serveur n'a pas de jeton d'administration. Lancez-le en définissant RUMPUS_ADMIN_TOKEN.",
  ],
  wrong_admin_token: [
    "The server does not take that token. Copy it again.",
    "Le serveur refuse ce jeton. Recopiez-le.",
  ],
};
