#include "cli/commands.h"

#include "base/text.h"
#include "cli/command.h"

#define ANY G_MAXINT

const Command COMMANDS[] = {
    {
        .word = "new",
        .run = command_new,
        .options = NAMES("--from", "--army", "--column", "--encoding", "--map", "--km", "--start",
                         "--turns", "--grid", "--rules", "--title", "--seed"),
        .least = 1,
        .most = 1,
        .usage = "new FOLDER [--from NAME|FOLDER|FILE] [--army FILE]... [--column KEY=HEADING]... "
                 "[--encoding NAME] [--map FILE]... [--km N] [--start DATE] [--turns N] [--grid "
                 "6x3] [--rules "
                 "own|NAME|FILE]... [--title T] [--seed N]",
        .summary = "Start a game",
        .details =
            "A game is a folder, and one is never overwritten.\n"
            "  --from      a scenario that comes with the program, one of your own, or a workbook\n"
            "              that has the armies and the map\n"
            "  --army      a spreadsheet (.xlsx, .ods or CSV) with a row for each unit\n"
            "  --column    name=Title reads a column of it, size= ignores one, and "
            "arm:HA=artillery\n"
            "              says what a value means\n"
            "  --encoding  the code page of a CSV file, such as windows-1250\n"
            "  --map       a sheet of towns (Name, Latitude, Longitude, Holder, Objective), of "
            "roads\n"
            "              and rivers (Kind, Name, Through), of nations or of reinforcements; or a "
            "web\n"
            "              map's KML. The armies then have the columns Force, Location and "
            "Leader.\n"
            "              export campaign writes a workbook with every sheet, to begin from\n"
            "  --km        the width of a hex of that map, such as 8 or 0.5\n"
            "  --start     the campaign's first day, as in 1862-04-30 or \"216-08-02 BC\"\n"
            "  --turns     its last turn\n"
            "  --grid      a map of so many columns and rows of sectors, for reinforcement piles\n"
            "  --rules     own, to fight on the table by your own rules; a shipped scenario, to\n"
            "              borrow its rules; or a file with any part of a rules.ini\n"
            "  --title     for the printed pages\n"
            "  --seed      for the program's dice, so that a game can be repeated",
        .example = "new drou --from river-drou",
    },
    {
        .word = "scenarios",
        .run = command_scenarios,
        .usage = "scenarios",
        .summary = "List the scenarios that come with the program",
        .details = "Start one with new FOLDER --from NAME.",
        .example = "scenarios",
    },
    {
        .word = "enter",
        .run = command_enter,
        .most = 1,
        .usage = "enter [FILE]",
        .summary = "Take many entries, one a line",
        .details =
            "From a file or a pipe it takes all of them or none. On a terminal it is a prompt, "
            "which\n"
            "saves each line and takes commands too. Tab completes words and ids; quit ends.",
        .example = "enter bound-3.txt",
    },
    {
        .word = "serve",
        .run = command_serve,
        .options = NAMES("--port"),
        .flags = NAMES("--lan"),
        .usage = "serve [--port N] [--lan]",
        .summary = "Show the game on a phone, tablet or laptop beside the table",
        .details =
            "It prints an address to open in a browser, and goes on until Ctrl-C. Every tap is an\n"
            "ordinary entry, and the command line works meanwhile.\n"
            "  --lan   for other devices on your home network, with a QR code. It is unencrypted\n"
            "  --port  1815 unless you say; 0 takes any that is free",
        .example = "serve --lan",
    },
    {
        .word = "status",
        .run = command_status,
        .on_screen = true,
        .most = ANY,
        .usage = "status [WHO]...",
        .summary = "Show where the game stands and what is due",
        .details = "WHO is a unit, a formation or a side.",
        .example = "status British",
    },
    {
        .word = "log",
        .run = command_log,
        .on_screen = true,
        .most = ANY,
        .options = NAMES("--last"),
        .usage = "log [WHO]... [--last [N]]",
        .summary = "Show the history, with line numbers and arithmetic",
        .details = "With WHO, only the entries and notes that concern those units.\n"
                   "  --last  only the last half-bound or turn, or the last N",
        .example = "log B2",
    },
    {
        .word = "odds",
        .run = command_odds,
        .on_screen = true,
        .takes = ARGUMENTS_ENTRY,
        .options = NAMES("--repeat"),
        .least = 1,
        .most = ANY,
        .usage = "odds ENTRY [then ENTRY]... [--repeat N]",
        .summary = "Work out the exact chances of entries, and change nothing",
        .details =
            "Leave out any of the dice. A run may have fire, barrage, melee and admin, and a bare\n"
            "admin tests every unit with markers. Alone, guns, call, reinforce, fight and siege\n"
            "have odds too.\n"
            "  --repeat  play the run in so many half-bounds, or the siege for so many turns",
        .example = "odds fire B2 F3 then melee F3 B2 then admin",
    },
    {
        .word = "simulate",
        .run = command_simulate,
        .takes = ARGUMENTS_ENTRY,
        .options = NAMES("--games", "--seed"),

        .most = ANY,
        .usage = "simulate [ENTRY [then ENTRY]...] [--games N] [--seed N] [--reveal]",
        .summary = "Play the open battle, or the campaign, many times, and change nothing",
        .details =
            "The entries are supposed first. A side with no general gets one of a random temper.\n"
            "  --games   how many times; 200 unless you say\n"
            "  --seed    for other dice\n"
            "  --reveal  go on even though something is face down, or in the fog",
        .example = "simulate set B2 hits=10 --games 1000",
    },
    {
        .word = "undo",
        .run = command_undo,
        .on_screen = true,
        .usage = "undo",
        .summary = "Take back the last entry or correction",
        .details =
            "You may undo any number of times. The line stays in the journal as a comment, and\n"
            "the program's dice will fall the same way if you enter it again.",
        .example = "undo",
    },
    {
        .word = "redo",
        .run = command_redo,
        .on_screen = true,
        .usage = "redo",
        .summary = "Bring back what undo took",
        .details = "It works until you enter or correct something else.",
        .example = "redo",
    },
    {
        .word = "amend",
        .run = command_amend,
        .on_screen = true,
        .takes = ARGUMENTS_LINE_AND_ENTRY,
        .least = 2,
        .most = ANY,
        .usage = "amend LINE ENTRY, or amend LINE ID TEST..., or amend LINE dice|roll|anyway",
        .summary = "Replace an earlier entry",
        .details =
            "LINE is its number in the log. Later results stand, and you are told which cards now\n"
            "need a different mark. With an id, it adds or changes that unit's test and keeps the\n"
            "rest. For a line that draws a warning:\n"
            "  dice     goes by its dice, where a stored result no longer fits them\n"
            "  roll     rolls the dice that it lacks\n"
            "  anyway   lets it stand as a ruling",
        .example = "amend 5 fire B2 F3 90",
    },
    {
        .word = "insert",
        .run = command_insert,
        .on_screen = true,
        .takes = ARGUMENTS_LINE_AND_ENTRY,
        .least = 2,
        .most = ANY,
        .usage = "insert LINE ENTRY",
        .summary = "Put in an entry that you forgot",
        .details =
            "It goes before the line with that number, and the lines after it move down by one.",
        .example = "insert 6 fire BA1 F3 80",
    },
    {
        .word = "strike",
        .run = command_strike,
        .on_screen = true,
        .least = 1,
        .most = 1,
        .usage = "strike LINE",
        .summary = "Take an earlier entry out",
        .details = "LINE is its number in the log. It stays in the journal as a comment.",
        .example = "strike 5",
    },
    {
        .word = "check",
        .run = command_check,
        .most = 1,
        .usage = "check [FOLDER]",
        .summary = "Report every fault in the game's files",
        .details =
            "Use it after editing scenario.xml, rules.ini or journal.txt by hand. The folder may\n"
            "also be a scenario's, which has no journal.",
        .example = "check",
    },
    {
        .word = "print",
        .run = command_print,
        .takes = ARGUMENTS_PRINTABLE,
        .options = NAMES("-o", "--paper", "--form", "--font"),
        .flags = NAMES("--blank", "--duplex", "--colour", "--color"),
        .least = 1,
        .most = ANY,
        .usage = "print WHAT [WHICH]... [-o FILE] [--paper a4|letter|a3] [--form NAME|FILE] "
                 "[--font FILE]... [--blank] [--duplex] [--colour]",
        .summary = "Make a PDF: cards, sheet, reference, setup, report, diary, plans or map",
        .details =
            "It goes into the game's output folder, on your country's paper, unless you say "
            "otherwise.\n"
            "  cards      a 5 x 3 inch card for each unit, or for those you name, or those "
            "changed\n"
            "  sheet      the data sheet for the next two bounds\n"
            "  reference  the rules in force, on one sheet\n"
            "  setup      the table plan, the armies and who may yet arrive\n"
            "  report     the after-action report of the latest battle, or of the one you name\n"
            "  diary      the whole game; or only the battles you name, contents or records\n"
            "  plans      every table plan\n"
            "  map        a campaign's map, with its forces, gauges, food and timetable\n"
            "  forces     a card for each force; cards has these too, after the units'\n"
            "  -o         another file; one that ends in .html makes a report or diary a web page\n"
            "  --colour   each side in its colour, and maps in theirs\n"
            "  --form     another layout: playing-cards, labels, or a file of your own\n"
            "  --font     a TrueType font for letters that the usual ones lack\n"
            "  --blank    clean cards or a clean sheet, with no box crossed off\n"
            "  --duplex   begin each part of the diary on a right-hand page",
        .example = "print cards --paper letter",
    },
    {
        .word = "export",
        .run = command_export,
        .takes = ARGUMENTS_EXPORT,
        .options = NAMES("-o"),
        .least = 1,
        .most = 1,
        .usage = "export units|hits|events|campaign [-o FILE]",
        .summary = "Write a table, or a whole campaign, for a spreadsheet",
        .details = "  units    the armies as they stand, which --army reads back\n"
                   "  hits     every hit, by battle and bound\n"
                   "  events   everything that happened, with its dice\n"
                   "  campaign the campaign as it began, as a workbook that new --from reads back\n"
                   "  -o       into this file: FILE.xlsx for a campaign, and otherwise CSV",
        .example = "export units -o armies.csv",
    },
    {
        .word = "help",
        .run = command_help,
        .on_screen = true,
        .takes = ARGUMENTS_COMMAND_WORD,
        .options = NAMES("--complete"),
        .flags = NAMES("--man", "--bash"),
        .most = 1,
        .usage = "help [WORD]",
        .summary = "Explain a command or an entry",
        .details = "help dice explains the ways to give a die. --man and --bash write the manual "
                   "page and\n"
                   "the shell completion that make install puts in place.",
        .example = "help melee",
    },
    {.word = "add",
     .run = command_add,
     .options = NAMES("--army", "--column", "--encoding"),
     .most = ANY},
    {.word = "review", .run = command_review, .on_screen = true, .most = ANY},
    {0},
};
