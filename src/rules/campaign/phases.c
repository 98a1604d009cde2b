#include "rules/campaign/phases.h"

#include "base/each.h"
#include "rules/map/fog.h"
#include "rules/map/forces.h"

/* The last commander's orders lapse, but a plan of mobilization goes on. */
void phases_change_command(State *state, const Side *side)
{
    FOR_EACH (Force, force, state->roster->forces) {
        if (force->side != side)
            continue;
        force->task = (Task){0};
        if (side->general.appointed && !force->order.by_plan)
            forces_cancel_order(force);
    }
    const int camp = campaign_camp(state->campaign, side);
    if (camp != NO_CAMP) {
        state->campaign->camps[camp].operation = (Operation){0};
        state->campaign->camps[camp].operation_in = 0;
    }
    fog_settle_generals(state);
}

bool phases_is_unplayed(const State *state, int camp)
{
    const Campaign *campaign = state->campaign;
    return campaign_has_general(campaign, camp) && campaign->camps[camp].phase_in != campaign->turn;
}

void phases_begin(Umpire *umpire, int camp)
{
    Campaign *campaign = umpire->state->campaign;
    Belligerent *belligerent = &campaign->camps[camp];
    forces_check_war_goes_on(umpire);
    if (belligerent->phase_in == campaign->turn)
        umpire_object(umpire, NULL, "he plays again after next",
                      "the general of %s has played his phase in this turn",
                      belligerent->side->name);
    belligerent->phase_in = campaign->turn;
    belligerent->course_die = umpire_die(umpire, ROLL_COURSE, belligerent->side->name, D6);
    state_record_campaign(umpire->state,
                          (CampaignEvent){CAMPAIGN_PHASE, .side = belligerent->side});
}

void phases_give_task(State *state, Force *force, Task task)
{
    force->task = task;
    force->sallied_in = task.kind == TASK_SALLY ? state->campaign->turn : 0;
    state_record_campaign(
        state, (CampaignEvent){CAMPAIGN_TASK, force,
                               .task = {task.kind, task.kind == TASK_NONE ? NO_HEX : task.goal}});
}

void phases_set_operation(State *state, int camp, Operation operation)
{
    Belligerent *own = &state->campaign->camps[camp];
    const bool is_new = operation.kind != own->operation.kind ||
                        operation.target != own->operation.target ||
                        operation.policy != own->operation.policy;
    own->operation = operation;
    own->operation_in = state->campaign->turn;
    const bool attacks = operation.kind == TASK_ATTACK;
    if (is_new)
        state_record_campaign(
            state,
            (CampaignEvent){
                CAMPAIGN_OPERATION, .side = own->side,
                .operation = {operation.kind,
                              attacks || operation.kind == TASK_NONE ? NO_HEX : operation.target,
                              attacks ? state->roster->forces->pdata[operation.target] : NULL,
                              operation.policy, operation.motive}});
}
