"""A site's pack that asks much of the Tower's screens."""


def skill(name, *values, type="ToEnemy"):
    return {"Id": f"sage/{name.lower()}", "Name": name, "Type": type, "Values": list(values)}


SKILLS = [
    skill("Lull", "Stun=50:2", "Cost=calm:30"),
    skill("Sleet", "Formula=a.int + 2", "tower.Range=4", "tower.Element=frost", "tower.Uses=3"),
    skill("Mend", "Formula=5", type="ToSelf"),
    *(skill(f"Proverb{n}", "Formula=3", "Cost=calm:1") for n in range(4)),
]
SAGE = {
    "Id": "sages",
    "Depends": ["classic_rpg_pack"],
    "Stats": [{"Id": "calm", "Name": "Calm of the deep lake", "Pool": True, "Default": 12}],
    "Skills": SKILLS,
    "Items": [
        {"Id": "sage/broth", "Name": "Broth", "Use": [{"Stat": "hp", "Restore": "rand(2, 9)"}]}
    ],
    "Archetypes": [
        {
            "Id": "sage/sage",
            "Name": "Sage",
            "Learns": [{"Skill": each["Id"]} for each in SKILLS],
            "StartsWith": ["sage/broth"],
        }
    ],
}
