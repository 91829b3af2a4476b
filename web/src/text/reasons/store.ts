// Why something that was stored cannot be had. The French is model-made.

import type { StoreReason } from "../../../wire";
import type { Wordings } from "./wordings";

export const store: Wordings<StoreReason> = {
  database_away: [
    "The server cannot reach its saved games just now. Try again in a moment.",
    "Le serveur n'a pas accès à ses parties enregistrées. Réessayez dans un instant.",
  ],
  record_not_yet: [
    "That game is still being played. Its record will be ready once it is over.",
    "Cette partie est encore en cours. Son relevé sera prêt quand elle sera finie.",
  ],
  record_too_old: [
    "This game is too old for its full record to be kept. Its result is still in My games.",
    "Cette partie est trop ancienne : son relevé complet n'est plus gardé. Son résultat reste dans Mes parties.",
  ],
  records_busy: [
    "Many people are downloading records just now. Try again in a minute.",
    "Beaucoup de relevés sont en cours de téléchargement. Réessayez dans une minute.",
  ],
  kit_private: [
    "This game was played with somebody's own deck or team. Only its owner and the game's players can have this.",
    "Cette partie utilise le paquet ou l'équipe de quelqu'un. Seuls son propriétaire et les joueurs de la partie y ont accès.",
  ],
  kit_gone: [
    "This game is no longer kept. It never began, its league was deleted, or the owner of its deck or team asked to be forgotten.",
    "Cette partie n'est plus conservée. Elle n'a jamais commencé, sa ligue a été supprimée, ou le propriétaire de son paquet ou de son équipe a demandé à être oublié.",
  ],
};
