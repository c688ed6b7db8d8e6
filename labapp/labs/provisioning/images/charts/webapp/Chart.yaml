apiVersion: v2
name: webapp
description: The training app, with a Service and an optional Ingress
version: 0.0.0
