party: {lobby_seconds: 600}
