apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: snapshotplans.${{ group }}
spec:
  group: ${{ group }}
  scope: Namespaced
  names: {kind: SnapshotPlan, plural: snapshotplans}
  versions:
    - name: v2
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          description: Says which databases are saved, when, and for how long.
          type: object
          required: [spec]
          properties:
            spec:
              description: The plan.
              type: object
              required: [databases, cadence]
              properties:
                databases:
                  description: The names of the databases to save.
                  type: array
                  items: {type: string}
                cadence:
                  description: How often a snapshot is taken.
                  type: string
                  enum: [Hourly, Daily, Weekly]
                retention:
                  description: What is kept.
                  type: object
                  default: {}
                  properties:
                    copies:
                      description: How many snapshots are kept.
                      type: integer
                      default: 1
                storage:
                  description: Where and how snapshots are stored.
                  type: object
                  properties:
                    bucket:
                      description: The bucket's name.
                      type: string
                    encrypted:
                      description: Whether snapshots are encrypted.
                      type: boolean
