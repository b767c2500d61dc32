from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("jobs", "0002_stored_work"),
    ]

    operations = [
        migrations.AddField(
            model_name="work",
            name="terms",
            field=models.CharField(blank=True, db_default="", max_length=64),
        ),
    ]
