# Each chart's versions, with the appVersion of each. All versions of a chart have the same templates.
webapp: {1.0.0: v1, 1.1.0: v2, 2.0.0: v3}
site: {0.1.0: "1.27", 0.2.0: "1.28"}
cache: {0.3.0: "7.2", 0.4.0: "7.4"}
