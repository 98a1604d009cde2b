/* The rows of CAMPAIGN_ENTRIES. */
#include "game/entries.h"

#include "text/plain.h"

const EntryKind CAMPAIGN_ENTRIES[] = {
    {
        .word = "next",
        .apply = entry_next_turn,
        .usage = "next [N] [roll]",
        .summary = "End the turn of a campaign",
        .details =
            "Forces with orders march; then come food, reinforcements, rest, couriers and "
            "victory.\n"
            "N turns pass unless there is a contact, a die that is due, or a victory.\n"
            "  roll   has the program roll the weather, initiative, activation and efficiency",
        .example = "next 3 roll",
    },
    {
        .word = "weather",
        .apply = entry_weather,
        .usage = "weather D6|fair|bad",
        .summary = "Roll the turn's weather",
        .details = "In each turn after the first.",
        .example = "weather 5",
    },
    {
        .word = "initiative",
        .apply = entry_initiative,
        .keys = NAMES("first"),
        .usage = "initiative SIDE=D6,... SIDE=D6,...",
        .summary = "Roll for who moves first",
        .details =
            "status says how many dice each side has. After a tie, add a further round of dice.\n"
            "  first=   the side, in place of the dice",
        .example = "initiative French=5,2 Coalition=4",
    },
    {
        .word = "activate",
        .apply = entry_activate,
        .usage = "activate FORCE D6..., or activate [SIDE] roll",
        .summary = "Roll for forces to stir in this turn",
        .details = "Leaders and the political temperature are added for you. pass or fail may "
                   "stand for a die.",
        .example = "activate FR2 2 FR1 3",
    },
    {
        .word = "move",
        .apply = entry_move,
        .keys = NAMES("via", "join"),
        .usage = "move FORCE WHERE [via=WHERE,...] [join=FORCE]",
        .summary = "Move a force",
        .details = "WHERE is a place, a hex such as 0812, or a force. The program finds the way.\n"
                   "  via=    places to pass through\n"
                   "  join=   a force there that it becomes a part of",
        .example = "move FR2 Weimar",
    },
    {
        .word = "march",
        .apply = entry_march,
        .keys = NAMES("via", "join", "strain", "strained"),
        .usage = "march FORCE WHERE D6 [strain=D6,...]",
        .summary = "Make a forced march",
        .details = "The die adds hexes to its move; if they are too few, it goes as far as it can. "
                   "It takes\n"
                   "via= and join= as move does.\n"
                   "  strain=   a die for each brigade, if the march strains",
        .example = "march FR2 Naumburg 3",
    },
    {
        .word = "order",
        .apply = entry_order,
        .keys = NAMES("via"),
        .usage = "order FORCE WHERE [via=WHERE,...], or order FORCE none",
        .summary = "Give a force a standing order",
        .details = "It marches at each next in which it can, until it arrives or meets the enemy.",
        .example = "order FR2 Leipzig",
    },
    {
        .word = "detach",
        .apply = entry_detach,
        .keys = NAMES("men", "as", "name", "leader", "food"),
        .usage = "detach FORCE UNIT...|men=N [as=ID]",
        .summary = "Split a new force from another",
        .details =
            "A UNIT may be a formation. The food is shared by the men.\n"
            "  name=, leader=, food=   its name, a leader who goes with it, and its own share",
        .example = "detach M1 men=200 as=M1G",
    },
    {
        .word = "join",
        .apply = entry_join,
        .usage = "join FORCE INTO",
        .summary = "Make one force of two",
        .details = "They must be in one hex. Fixed guns stay with their garrison.",
        .example = "join T5 G5",
    },
    {
        .word = "politics",
        .apply = entry_politics,
        .keys = NAMES("capital"),
        .usage = "politics NATION=D6... [capital=D6]",
        .summary = "Settle the oldest political event",
        .details = "status says which nations roll to double their change. A signed number, as in\n"
                   "Prussia=+2, gives the change in place of the die.\n"
                   "  capital=   the die for the loss of a capital",
        .example = "politics Prussia=4 Russia=5 roll",
    },
    {
        .word = "fight",
        .apply = entry_fight,
        .topic = TOPIC_FIGHT,
        .keys = NAMES("to", "losses", "withdraws", "at"),
        .usage = "fight A B D6 [to=WHERE]",
        .summary = "Fight a contact on paper",
        .details =
            "All the forces in the hex count.\n"
            "  to=   where the beaten side withdraws; otherwise a free hex toward its home\n"
            "  losses=20,10 withdraws=ID   the percentages and the loser, in place of the die\n"
            "  at=   the hex, which the journal records",
        .example = "fight M2 T5 2",
    },
    {
        .word = "refuse",
        .apply = entry_refuse,
        .keys = NAMES("to"),
        .usage = "refuse FORCE [to=WHERE]",
        .summary = "Refuse combat, at a price",
        .details = "The force loses some men and goes to a hex next door.",
        .example = "refuse T5",
    },
    {
        .word = "siege",
        .apply = entry_siege,
        .topic = TOPIC_SIEGE,
        .keys = NAMES("losses", "times", "at"),
        .usage = "siege FORCE [D6]",
        .summary = "Press a siege",
        .details =
            "The die is needed only if the besieger is strong enough, once a turn.\n"
            "  losses=20,100   the besieger's and the defender's percentages, in place of the die\n"
            "  times=   further men that the besieger loses for each of the defender's\n"
            "  at=   the town, which the journal records",
        .example = "siege M2 4",
    },
    {
        .word = "capture",
        .apply = entry_capture,
        .usage = "capture D6",
        .summary = "Roll for a beaten leader",
        .details = "If he is taken, the war is over. taken or escapes may stand for the die.",
        .example = "capture 2",
    },
    {
        .word = "supply",
        .apply = entry_supply,
        .usage = "supply TOWN FORCE N",
        .summary = "Give a force food to carry",
        .details = "From the stock of a town in its zone; or back to it, if N is negative.",
        .example = "supply Gonzales T5 4",
    },
    {
        .word = "recruits",
        .apply = entry_recruits,
        .usage = "recruits TOWN FORCE",
        .summary = "Say where a town's recruits go",
        .details =
            "To a force in its zone, or in another town; otherwise they join the town's garrison.",
        .example = "recruits Gonzales T5",
    },
    {
        .word = "plan",
        .apply = entry_plan,
        .keys = NAMES("muster", "route", "forces"),
        .usage =
            "plan SIDE D6|later, or plan SIDE add NAME [muster=WHERE] route=WHERE,... [partial]",
        .summary = "Write a side's plans, and roll for one",
        .details = "The plan that is rolled becomes the standing orders of all its forces.\n"
                   "  later     rolls it face down; plan SIDE alone turns it up\n"
                   "  partial   the army may leave without latecomers\n"
                   "  forces=   adds a column with its own route to the plan of that name",
        .example = "plan Etruscan 3",
    },
    {
        .word = "reaction",
        .apply = entry_reaction,
        .usage = "reaction D6",
        .summary = "Roll for when the defender mobilizes",
        .details =
            "With the attacker, some days after him, or only once he has crossed the border.",
        .example = "reaction 1",
    },
    {
        .word = "efficiency",
        .apply = entry_efficiency,
        .usage = "efficiency FORCE D6..., or efficiency [SIDE] roll",
        .summary = "Roll for how soon a commander obeys",
        .details = "It is due when the courier reaches him, and is kept from then on.",
        .example = "efficiency E2 5",
    },
    {0},
};
