from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("vocabulary", "0004_fillers"),
    ]

    operations = [
        migrations.AddField(
            model_name="benchmark",
            name="next_demo_step",
            field=models.CharField(db_default="", default="", editable=False, max_length=50),
        ),
    ]
