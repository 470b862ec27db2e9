MONTH_DAY_FORMAT = "n月j日"  # Django pads the month alone: 01月6日
