from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("runs", "0004_baselines_wanted"),
    ]

    operations = [
        migrations.AlterField(
            model_name="meaning",
            name="tropes",
            field=models.JSONField(null=True),
        ),
    ]
