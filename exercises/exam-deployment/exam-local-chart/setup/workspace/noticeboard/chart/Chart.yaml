apiVersion: v2
name: noticeboard
description: A page of notices for one region
version: 1.4.0
