apiVersion: v2
name: site
description: One page, served by nginx
version: 0.0.0
