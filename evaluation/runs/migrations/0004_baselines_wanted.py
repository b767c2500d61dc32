import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("releases", "0002_rechecks_and_twins"),
        ("runs", "0003_meaning"),
    ]

    operations = [
        migrations.CreateModel(
            name="BaselinesWanted",
            fields=[
                (
                    "release",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="releases.release",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "baselines wanted",
            },
        ),
    ]
