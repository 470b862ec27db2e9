"""The races again, and a sample of the other database tests, on a throwaway PostgreSQL.

The sample is a cheap set in which every module of services writes. To run any others there:
TEST_DATABASE_URL=postgres://… ./run test -n0 PATH
"""

import subprocess
import sys

from tests.support import programs
from tests.support.hall import environment

RACES = ["lobby/test_races", "tower/progress/test_races"]
SAMPLE = {
    "accounts/test_bringing": [
        "a_guest_who_logs_in_is_offered_their_things_and_plays_on",
        "the_towers_earnings_add_up_and_what_both_bought_is_refunded",
    ],
    "accounts/test_sending_twice": ["a_repeat_waits_for_the_request_that_it_overlaps"],
    "api/test_tokens": ["bots_go_with_their_owner_from_a_table_that_they_share"],
    "hosting/test_access": ["every_socket_keeps_its_rule"],
    "hosting/test_retention": [
        "a_guest_goes_only_with_no_visit_and_nothing_to_come_back_to",
        "lobby_chat_and_pictures_go_after_thirty_days_and_replays_stay_whole",
    ],
    "hosting/test_odd_bytes": ["a_cookie_with_a_nul_gets_a_new_session"],
    "lobby/test_celery": ["the_sweep_fires_with_countdowns_off"],
    "lobby/test_countdown": ["anyone_can_stop_the_countdown"],
    "lobby/test_matches": ["one_failure_is_forgiven"],
    "lobby/test_outages": [
        "a_beat_that_hung_does_not_undo_a_later_one",
        "limits_count_on_from_where_they_were_when_the_clock_steps_back",
    ],
    "lobby/test_pages": ["one_click_puts_a_newcomer_in_a_running_game"],
    "lobby/test_rooms": ["the_room_closes_with_its_last_person_and_admits_nobody"],
    "lobby/test_table": ["a_known_table_is_reused_only_while_the_database_agrees"],
    "lobby/test_timers": ["a_hosts_pause_outlasts_everyone_leaving_and_returning"],
    "moderation/test_actions": [
        "hiding_redraws_open_pages_and_reaches_the_record",
        "a_ban_gives_the_seat_to_a_bot_and_undoing_lets_them_take_it_back",
        "a_run_is_reported_from_its_board_and_struck",
    ],
    "moderation/test_site": ["an_invitation_makes_as_many_accounts_as_it_says_while_it_lasts"],
    "nights/test_opening": ["the_host_who_comes_gets_the_room_once"],
    "records/test_avatars": ["an_avatar_shows_in_rooms_and_pictures_until_it_is_removed"],
    "records/test_seasons": ["teammates_with_equal_points_share_the_title"],
    "replays/test_sharing": ["the_note_on_a_key_is_chat_too"],
    "rpgrules/test_hall_packs": ["a_new_version_takes_the_old_ones_place_and_can_be_taken_back"],
    "tower/contests/test_plans": ["a_plan_outlives_its_host_and_a_class_whose_pack_is_gone"],
    "tower/contests/test_replaying": ["a_tampered_state_is_never_ranked"],
    "tower/progress/test_gate": ["a_look_is_bought_or_achieved_and_reaches_the_canvas"],
    "tower/progress/test_settling": ["a_run_ends_even_if_settling_fails_and_is_paid_later"],
    "tower/test_web": ["a_socket_answers_bad_input_and_ends_with_its_session"],
    "werewolf/test_boards": ["boards_are_saved_replaced_and_deleted_by_their_owner_alone"],
}


def test_the_services_on_postgresql():
    chosen = [f"tests/{file}.py" for file in RACES]
    chosen += [f"tests/{file}.py::test_{name}" for file in SAMPLE for name in SAMPLE[file]]
    options = ["-n0", "-p", "no:cacheprovider", "--no-migrations"]  # the cluster's start runs those
    with programs.postgresql() as url:
        done = subprocess.run(
            [sys.executable, "-m", "pytest", *options, *chosen],
            cwd=programs.ROOT,
            env=environment(TEST_DATABASE_URL=url),
            capture_output=True,
            text=True,
            timeout=600,
        )
    assert done.returncode == 0, done.stdout + done.stderr
