import type { ReadyTeam } from "@dsh-crew/domain";
import { Plus } from "lucide-react";
import type { ReactElement } from "react";
import { useRpc, useRpcMutation } from "../../data/hooks.ts";
import { Button } from "../../ui/Button.tsx";
import { FormError, Hint } from "../../ui/Form.tsx";
import { useLanguage, useText } from "../../ui/language.ts";
import { Loaded } from "../../ui/States.tsx";
import { showAdded } from "./showAdded.ts";
import { TeamMembers } from "./TeamMembers.tsx";
import styles from "./Teams.module.css";

const text = { add: { en: "Add team", zh: "添加团队" } };

const Offer = ({ team, description }: ReadyTeam): ReactElement => {
  const t = useText();
  const add = useRpcMutation("teams.add", { showsError: true, onSuccess: showAdded });
  return (
    <section className={styles.team} aria-label={team.room?.name}>
      <header>
        <div>
          <h4>{team.room?.name}</h4>
          <Hint>{description}</Hint>
        </div>
        <Button size="small" icon={Plus} busy={add.isPending} onClick={() => add.mutate({ team })}>
          {t(text.add)}
        </Button>
      </header>
      <FormError error={add.error} />
      <TeamMembers bots={team.bots} />
    </section>
  );
};

export const ReadyTeams = (): ReactElement => {
  const teams = useRpc("teams.readyMade", { language: useLanguage() });
  return (
    <div className={styles.teams}>
      <Loaded query={teams}>
        {(offers) => offers.map((offer) => <Offer key={offer.id} {...offer} />)}
      </Loaded>
    </div>
  );
};
