apiVersion: v2
name: ckad-lab
description: The CKAD Lab server, with each learner's lab as a pod
version: 0.1.0
appVersion: 0.1.0
