from morphind.cli import program

program()
