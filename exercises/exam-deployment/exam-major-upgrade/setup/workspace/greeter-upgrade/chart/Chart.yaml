apiVersion: v2
name: greeter
description: A page with a greeting
version: 2.0.0
