import { useState } from "preact/hooks";
import type { PartyMade, PartyRequest } from "../../wire";
import { entryFor, gameName } from "../games";
import { useHosted } from "../games/hosted";
import { post, useRequest } from "../lib/http";
import { asPlayer, suggestedName } from "../lib/player";
import { navigate } from "../lib/router";
import { Button } from "../ui/Button";
import { Problem, Segments, Select } from "../ui/fields";
import { Message } from "../ui/Message";
import { useTitle } from "../ui/title";
import { partyPath } from "./protocol";
import { t } from "./text";

const LENGTHS = [1, 3, 5, 7, 10];

export function NewParty() {
  const hosted = useHosted();
  // Somebody else's game is offered too: the server says if it will not do.
  const gameTypes = hosted.gameTypes.filter((type) => !entryFor(type) || entryFor(type)?.party);
  const [chosen, setChosen] = useState<string>();
  const [changed, setChanged] = useState<Record<string, unknown>>();
  const [games, setGames] = useState(5);
  const request = useRequest();
  useTitle(t("home.party"));
  const game_type = chosen ?? gameTypes[0];
  if (!game_type) return <Message title={t("new.no_game")} />;

  const game = entryFor(game_type)?.party;
  // A game's options ask the server for their lists, which only a server that hosts it has.
  const isHosted = !hosted.isGuess && gameTypes.includes(game_type);
  const options = changed ?? game?.usualOptions ?? {};
  const choose = (type: string) => {
    if (entryFor(type)?.party !== game) setChanged(undefined);
    setChosen(type);
  };
  const create = (submit: Event) => {
    submit.preventDefault();
    request.run(async () => {
      const make = () => post<PartyRequest, PartyMade>("/parties", { game_type, options, games });
      navigate(partyPath((await asPlayer(suggestedName(), make)).room_id));
    });
  };
  return (
    <form class="panel narrow stack" onSubmit={create}>
      <h1>{t("home.party")}</h1>
      <p>{t("new.hint")}</p>
      <Select
        label={t("new.game")}
        value={game_type}
        options={gameTypes.map((type) => [type, gameName(type)])}
        onChange={choose}
      />
      {game && isHosted && <game.Options options={options} onChange={setChanged} />}
      <Segments
        label={t("new.games")}
        value={games}
        options={LENGTHS.map((length) => [length, `${length}`])}
        onChange={setGames}
      />
      <Problem refusal={request.refusal} />
      <Button tone="primary" disabled={request.busy}>
        {t("new.create")}
      </Button>
    </form>
  );
}
