"""Run the command line as `python -m persona_tasks`, for launchers such as accelerate."""

from persona_tasks.cli import main

if __name__ == "__main__":
    main()
